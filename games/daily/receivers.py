"""How the Daily follows hands, players and the moderators' rulings."""

from typing import Any

from django.db.models import Count, Q
from django.dispatch import receiver

from games.daily import attempts, streaks
from games.daily.models import Attempt
from games.play.models import Hand
from games.play.signals import hand_finished
from games.players import signals
from games.players.models import Player
from games.players.profiles import Section, as_json
from leaderboard.signals import rebuilding
from leaderboard.standings import Entry


@receiver(hand_finished)
def finish_the_attempt(hand: Hand, **kwargs: Any) -> None:
    if hand.secret_until:
        attempts.finish(hand)


@receiver(rebuilding)
def daily_standings(player: Player, **kwargs: Any) -> list[Entry]:
    scores = dict(player.scores.exclude(day=None).values_list("hand", "pk"))
    finished = player.attempts.filter(ranked=True, finished_at__isnull=False)
    counted = finished.exclude(hand__score__hidden=True).select_related("challenge")
    days = [attempts.entry_of(attempt, scores.get(attempt.hand_id)) for attempt in counted]
    return days + streaks.entries(player.pk)


@receiver(signals.merging)
def carry_attempts_over(guest: Player, account: Player, **kwargs: Any) -> None:
    both = Attempt.objects.filter(player__in=[guest, account])
    firsts = both.order_by("challenge_id", "pk").distinct("challenge_id").values("pk")
    both.filter(ranked=True).exclude(pk__in=firsts).update(ranked=False)
    guest.attempts.update(player=account)


@receiver(signals.describing)
def daily_record(player: Player, **kwargs: Any) -> Section:
    finished = player.attempts.filter(ranked=True, finished_at__isnull=False)
    days = finished.aggregate(played=Count("pk"), wins=Count("pk", filter=Q(won=True)))
    return Section("daily/profile.html", {"streak": streaks.streak_of(player), **days})


@receiver(signals.exporting)
def export_attempts(player: Player, **kwargs: Any) -> dict[str, str]:
    columns = ("challenge", "hand__slug", "ranked", "finished_at", "won", "points")
    return {"daily.json": as_json(list(player.attempts.order_by("pk").values(*columns)))}
