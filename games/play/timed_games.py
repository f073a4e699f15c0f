"""A person plays one timed game at a time, however each began."""

from collections.abc import Iterable

from django.db.models import F, Q, QuerySet

from games.play.models import DAY, OPEN_AND_LIVE, Match, Seat, Table
from games.play.policies import STRICT


def seats_in_play(player_ids: Iterable[int]) -> QuerySet[Seat]:
    """The players' seats in live matches that they are still part of."""
    return Seat.objects.filter(
        player__in=player_ids,
        away=False,
        table__in=Table.objects.filter(OPEN_AND_LIVE),
        table__matches__ending="",
        table__matches__participants__number=F("number"),
        table__matches__participants__result="",
    )


def seats_of(player_ids: Iterable[int]) -> QuerySet[Seat]:
    """A friends' table that everyone has left has stopped its clock, and does not count."""
    running = Q(deadline__isnull=False) | Q(thinking_since__isnull=False) | Q(kind__in=STRICT)
    timed = Match.objects.filter(running, current=True, clock__gt=0, clock__lt=DAY)
    seats = seats_in_play(player_ids).filter(table__matches__in=timed)
    return seats.filter(player__is_bot=False)  # A program can keep up with several.


def table_of(player_id: int) -> Table | None:
    seat = seats_of([player_id]).select_related("table").first()
    return seat.table if seat else None


def busy_elsewhere(match: Match, player_ids: Iterable[int], clock: int | None = None) -> set[int]:
    """Those of the players who cannot begin this match yet, with its own clock or that one."""
    if not 0 < (match.clock if clock is None else clock) < DAY:
        return set()
    others = seats_of(player_ids).exclude(table=match.table_id)
    return set(others.values_list("player", flat=True))
