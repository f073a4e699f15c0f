from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from games.chat import lines
from games.inbox import sending
from games.jobs import Queue, job, periodic_job
from games.play import shuffles, sightings
from games.players import guests
from leaderboard import standings
from rummysite.accounts import mail
from rummysite.jobs import recovery
from rummysite.models import OutgoingMail

job(Queue.MESSAGES, "send_mail")(mail.send)

MAIL_EXPIRES_AFTER = timedelta(days=3)  # The links in it do too.


@periodic_job(Queue.DEADLINES, "lift_bans", cron="* * * * *")
def lift_bans(timestamp: int) -> None:
    standings.lift_expired_bans()


@periodic_job(Queue.IDLE, "clear_out", cron="0 * * * *")
def clear_out(timestamp: int) -> None:
    recovery.forget_old_failures()
    OutgoingMail.objects.filter(queued_at__lt=timezone.now() - MAIL_EXPIRES_AFTER).delete()
    call_command("clearsessions")
    standings.clear_past_periods()
    guests.clear_stale()
    shuffles.forget_old_promises()
    sightings.forget_old()
    sending.forget_old()
    lines.forget_old()
