"""Emailing those who asked for it when a match played over days waits for them."""

from datetime import timedelta
from urllib.parse import urljoin

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.play import matches
from games.play.models import DAY, Match, Seat, Table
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


def _is_watching(table_state: TableState, seat: Seat) -> bool:
    assert table_state.match.deadline
    turn_began = table_state.match.deadline - timedelta(seconds=table_state.match.clock)
    return seat.seen_at > max(turn_began, timezone.now() - WATCHING_FOR)


def _letter(table_state: TableState, player: Player, address: str) -> EmailMessage:
    with translation.override(player.language or settings.LANGUAGE_CODE):
        return _written(table_state, player, address)


def _written(table_state: TableState, player: Player, address: str) -> EmailMessage:
    stop = reverse("stop-turn-mail", args=[UNSUBSCRIBING.sign(str(player.pk))])
    others = (seat for seat in table_state.seats if seat.player != player)
    context = {
        "game": _(table_state.match.rules.name),
        "names": ", ".join(
            identity_at(seat, table_state.match, insider=True).name for seat in others
        ),
        "deadline": table_state.match.deadline,
        "table": urljoin(player.turn_mail_site, table_state.table.get_absolute_url()),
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


def due() -> QuerySet[Match, str]:
    """The tables' slugs."""
    waiting = Match.objects.filter(deadline__isnull=False, clock__gte=DAY, reminded=False)
    return waiting.values_list("table__slug", flat=True)


def send(key: str) -> None:
    """The turn is marked after the sending, so an email that fails is tried again."""
    table_state = TableState.load(Table.objects.get(slug=key))
    match = table_state.match
    if match.reminded or not match.deadline or not table_state.is_whole:
        return
    awaited = [table_state.mover] if table_state.in_play else matches.awaited(table_state)
    wanted = {seat: to for seat in awaited if seat.player and (to := _address_of(seat.player))}
    if any(_is_watching(table_state, seat) for seat in wanted):
        return
    for seat, address in wanted.items():
        assert seat.player
        _letter(table_state, seat.player, address).send()
    # If someone has moved meanwhile, the new turn has a later deadline and is still to be told.
    Match.objects.filter(pk=match.pk, deadline=match.deadline).update(reminded=True)
