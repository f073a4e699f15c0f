"""Emailing those who asked for it when a match played over days waits for them."""

from datetime import timedelta
from urllib.parse import urljoin

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.play import matches, services
from games.play.models import DAY, Match, Seat
from games.play.names import identity_at
from games.play.table_state import TableState
from games.players.models import Player

WATCHING_FOR = timedelta(minutes=2)  # whoever was at the table this lately needs no email yet
UNSUBSCRIBING = signing.Signer(salt="turn mail")


def _address_of(player: Player) -> str:
    if not (player.turn_mail_site and player.user):
        return ""
    confirmed = player.user.emailaddress_set.filter(verified=True)  # type: ignore[attr-defined]
    return confirmed.values_list("email", flat=True).first() or ""


def _is_watching(now: TableState, seat: Seat) -> bool:
    assert now.match.deadline
    turn_began = now.match.deadline - timedelta(seconds=now.match.clock)
    return seat.seen_at > max(turn_began, timezone.now() - WATCHING_FOR)


def _letter(now: TableState, player: Player, address: str) -> EmailMessage:
    with translation.override(player.language or settings.LANGUAGE_CODE):
        return _written(now, player, address)


def _written(now: TableState, player: Player, address: str) -> EmailMessage:
    stop = reverse("stop-turn-mail", args=[UNSUBSCRIBING.sign(str(player.pk))])
    others = (seat for seat in now.seats if seat.player != player)
    context = {
        "game": _(now.match.rules.name),
        "names": ", ".join(identity_at(seat, now.match, insider=True).name for seat in others),
        "deadline": now.match.deadline,
        "table": urljoin(player.turn_mail_site, now.table.get_absolute_url()),
        "stop": urljoin(player.turn_mail_site, stop),
    }
    return EmailMessage(
        _("Rummy: your turn in %(game)s") % context,
        render_to_string("tables/your_turn.txt", context),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{context['stop']}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def _claim_letters(slug: str) -> list[EmailMessage]:
    """The turn is marked before anything is sent, so a crash can lose an email but repeat none."""
    with services.changing(slug) as now:
        if now.match.reminded or not now.match.deadline:
            return []
        awaited = [now.mover] if now.in_play else matches.awaited(now)
        wanted = {seat: to for seat in awaited if seat.player and (to := _address_of(seat.player))}
        if any(_is_watching(now, seat) for seat in wanted):
            return []
        now.match.reminded = True
        now.match.save(update_fields=["reminded"])
        return [_letter(now, seat.player, to) for seat, to in wanted.items() if seat.player]


def send_due() -> None:
    due = Match.objects.filter(deadline__isnull=False, clock__gte=DAY, reminded=False)
    for slug in due.values_list("table__slug", flat=True):
        for letter in _claim_letters(slug):
            letter.send()
