"""Who is really at a live table."""

from datetime import timedelta

from django.utils import timezone

from games.play.models import Arrival, Match, Presence, Seat
from games.play.table_state import Stage, TableState

NOTE_EVERY = timedelta(seconds=30)
# A browser asks at least once a minute, even from a tab in the background.
GONE_AFTER = timedelta(seconds=100)
HOST_GONE_AFTER = timedelta(minutes=3)


TIME_TO_COME = timedelta(minutes=2)  # A player has this long to reach a match dealt without them.


def _unseen_for(seat: Seat) -> timedelta:
    return timezone.now() - seat.seen_at


def has_come(seat: Seat) -> bool:
    return seat.arrival == Arrival.ARRIVED


def is_at_table(seat: Seat) -> bool:
    return seat.connected and has_come(seat) and _unseen_for(seat) <= GONE_AFTER


def failed_to_come(seat: Seat, match: Match) -> bool:
    assert match.started_at
    return not has_come(seat) and timezone.now() - match.started_at >= TIME_TO_COME


def note_called(seat: Seat) -> None:
    if seat.arrival == Arrival.UNTOLD:
        Seat.objects.filter(pk=seat.pk, arrival=Arrival.UNTOLD).update(arrival=Arrival.CALLED)


def _is_kept(table_state: TableState) -> bool:
    return table_state.table.live and not table_state.table.closed


def _newly_gone(table_state: TableState) -> list[Seat]:
    here = (seat for seat in table_state.seats if seat.player_id and seat.presence != Presence.GONE)
    return [seat for seat in here if _unseen_for(seat) > GONE_AFTER]


def _next_host(table_state: TableState) -> Seat | None:
    """Someone to take over from a host who closed the tab before the first deal."""
    host = table_state.seat(table_state.table.host)
    if table_state.stage is not Stage.GATHERING or not host or _unseen_for(host) <= HOST_GONE_AFTER:
        return None
    return next((seat for seat in table_state.people if _unseen_for(seat) <= GONE_AFTER), None)


def note_still_there(table_state: TableState, visitor: Seat | None) -> None:
    """It is news to nobody, and so needs no lock."""
    if (
        visitor
        and _is_kept(table_state)
        and (_unseen_for(visitor) > NOTE_EVERY or not has_come(visitor))
    ):
        visitor.seen_at, visitor.arrival = timezone.now(), Arrival.ARRIVED
        Seat.objects.filter(pk=visitor.pk).update(seen_at=visitor.seen_at, arrival=visitor.arrival)


def has_news(table_state: TableState, visitor: Seat | None) -> bool:
    """Whether taking attendance would change anything."""
    arrived = visitor is not None and not visitor.connected
    return _is_kept(table_state) and bool(
        arrived or _newly_gone(table_state) or _next_host(table_state)
    )


def take_attendance(table_state: TableState, visitor: Seat | None) -> None:
    if not _is_kept(table_state):
        return
    if visitor:
        note_still_there(table_state, visitor)
        table_state.change(visitor, presence=Presence.CONNECTED)
    for seat in _newly_gone(table_state):
        table_state.change(seat, presence=Presence.GONE)
        if (
            table_state.stage is Stage.FINISHED
        ):  # An offer of a rematch lapses when its maker has gone.
            table_state.change(seat, ready=False)
    if successor := _next_host(table_state):
        table_state.change(table_state.table, host=successor.number)
