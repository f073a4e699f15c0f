"""Telling a player that it is their turn, if they saw it begin and then left without moving."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.play import matches, news, seating, services
from games.play.models import DAY, Match, Presence, Seat
from games.play.presence import GONE_AFTER


def due() -> QuerySet[Match, str]:
    """The tables' slugs."""
    elsewhere = ~Q(presence=Presence.CONNECTED) | Q(seen_at__lt=timezone.now() - GONE_AFTER)
    absent = Seat.objects.filter(elsewhere, table=OuterRef("table"), away=False, is_bot=False)
    to_move = Exists(absent.filter(number=OuterRef("to_move")))
    to_go_on = Q(to_move=None) & Exists(absent.filter(ready=False))
    patient = Match.objects.filter(Q(clock=0) | Q(clock__gte=DAY), to_move | to_go_on)
    waiting = patient.filter(
        table__in=seating.open_live_tables(),
        started_at__isnull=False,
        ending="",
        paused_at=None,
        reminded=False,
    )
    return waiting.values_list("table__slug", flat=True)


def send(key: str) -> None:
    with services.changing(key) as table_state:
        news.tell_of_turn(table_state, matches.to_act(table_state))
