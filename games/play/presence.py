"""Who is really at a live table."""

from datetime import timedelta

from django.utils import timezone

from games.play.models import Match, Presence, Seat
from games.play.table_state import Stage, TableState

NOTE_EVERY = timedelta(seconds=30)
# A browser asks at least once a minute, even from a tab in the background.
GONE_AFTER = timedelta(seconds=100)
HOST_GONE_AFTER = timedelta(minutes=3)


def _unseen_for(seat: Seat) -> timedelta:
    return timezone.now() - seat.seen_at


def yet_to_come() -> dict[str, object]:
    """The columns of a seat that was taken for its player, such that their first look is noted."""
    return {"presence": Presence.OFFLINE, "seen_at": timezone.now() - NOTE_EVERY}


def has_come(seat: Seat, match: Match) -> bool:
    return match.started_at is not None and seat.seen_at >= match.started_at


def _is_kept(now: TableState) -> bool:
    return now.table.live and not now.table.closed


def _newly_gone(now: TableState) -> list[Seat]:
    here = (seat for seat in now.seats if seat.player_id and seat.presence != Presence.GONE)
    return [seat for seat in here if _unseen_for(seat) > GONE_AFTER]


def _next_host(now: TableState) -> Seat | None:
    """Someone to take over from a host who closed the tab before the first deal."""
    host = now.seat(now.table.host)
    if now.stage is not Stage.GATHERING or not host or _unseen_for(host) <= HOST_GONE_AFTER:
        return None
    return next((seat for seat in now.people if _unseen_for(seat) <= GONE_AFTER), None)


def note_still_there(now: TableState, visitor: Seat | None) -> None:
    """It is news to nobody, and so needs no lock."""
    if visitor and _is_kept(now) and _unseen_for(visitor) > NOTE_EVERY:
        visitor.seen_at = timezone.now()
        Seat.objects.filter(pk=visitor.pk).update(seen_at=visitor.seen_at)


def has_news(now: TableState, visitor: Seat | None) -> bool:
    """Whether taking attendance would change anything."""
    arrived = visitor is not None and not visitor.connected
    return _is_kept(now) and bool(arrived or _newly_gone(now) or _next_host(now))


def take_attendance(now: TableState, visitor: Seat | None) -> None:
    if not _is_kept(now):
        return
    if visitor:
        note_still_there(now, visitor)
        now.change(visitor, presence=Presence.CONNECTED)
    for seat in _newly_gone(now):
        note_offline(now, seat, Presence.GONE)
    if successor := _next_host(now):
        now.change(now.table, host=successor.number)


def note_offline(now: TableState, seat: Seat, presence: Presence = Presence.OFFLINE) -> None:
    now.change(seat, presence=presence)
    if now.stage is Stage.FINISHED:  # an offer of a rematch lapses when its maker goes
        now.change(seat, ready=False)
