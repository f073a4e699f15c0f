"""Time at a live table: who is there, and whose turn has run out. Deadlines are columns."""

from datetime import timedelta

from django.db.models import F, Max
from django.utils import timezone

from games.play import rows, seating
from games.play.models import Seat, Stage
from games.play.sitting import Sitting, locked
from games.players.refusals import Refusal

TIMEOUTS_TO_LOSE_SEAT = 3
NOTE_PRESENCE_EVERY = timedelta(seconds=30)
# A browser asks at least once a minute, even from a tab in the background.
GONE_AFTER = timedelta(seconds=100)
HOST_GONE_AFTER = timedelta(minutes=3)
CLOSE_AFTER = timedelta(hours=2)
# Browsers ask the moment that a clock runs out, so `housekeep` leaves them the first few seconds.
UNATTENDED_AFTER = timedelta(seconds=5)


def is_gone(seat: Seat) -> bool:
    return timezone.now() - seat.seen_at > GONE_AFTER


def _is_open(sitting: Sitting) -> bool:
    return sitting.table.live and sitting.table.stage != Stage.CLOSED


def _is_overdue(sitting: Sitting) -> bool:
    return sitting.table.deadline is not None and sitting.table.deadline <= timezone.now()


def _has_news(seat: Seat) -> bool:
    return not seat.connected or timezone.now() - seat.seen_at > NOTE_PRESENCE_EVERY


def _next_host(sitting: Sitting) -> Seat | None:
    """Someone to take over from a host who closed the tab before the first deal."""
    host = sitting.seat(sitting.table.host)
    if sitting.table.stage != Stage.GATHERING or not host:
        return None
    if timezone.now() - host.seen_at <= HOST_GONE_AFTER:
        return None
    return next((seat for seat in sitting.people if not is_gone(seat)), None)


def _note_presence(seat: Seat) -> None:
    seat.seen_at = timezone.now()
    rows.update(seat, ["seen_at"])


def note_still_there(sitting: Sitting, visitor: Seat | None) -> None:
    """Needs no lock, as the others already see this player as connected."""
    if not (visitor and visitor.connected and _is_open(sitting)):
        return
    if _has_news(visitor) and not is_gone(visitor):
        _note_presence(visitor)


def needs_tending(sitting: Sitting, visitor: Seat | None) -> bool:
    """Whether `tend` would do anything: most looks at a table need no lock."""
    return _is_open(sitting) and bool(
        _is_overdue(sitting)
        or (visitor and _has_news(visitor))
        or any(seat.connected and is_gone(seat) for seat in sitting.seats)
        or _next_host(sitting)
    )


def tend(sitting: Sitting, visitor: Seat | None = None) -> None:
    """Notes who is there and enforces the clock. Every request to a table passes through."""
    if not _is_open(sitting):
        return
    if visitor and _has_news(visitor):
        _note_presence(visitor)
        sitting.change_seat(visitor, connected=True)
        if not sitting.table.deadline:
            sitting.restart_clock()
    for seat in sitting.seats:
        if is_gone(seat):
            sitting.change_seat(seat, connected=False)
    if successor := _next_host(sitting):
        sitting.change(host=successor.number)
    if _is_overdue(sitting):
        _time_out(sitting)


def _time_out(sitting: Sitting) -> None:
    if not any(seat.connected for seat in sitting.people):
        sitting.change(deadline=None)  # paused until someone is back
    elif not sitting.in_play:
        sitting.deal()
    else:
        late = sitting.seats[sitting.state.to_move]
        sitting.change_seat(late, timeouts=late.timeouts + 1)
        sitting.let_bots_play(also_for=late)
        if late.timeouts >= TIMEOUTS_TO_LOSE_SEAT:
            seating.hand_to_bot(sitting, late)


def stand_in(sitting: Sitting, number: int | None) -> None:
    """Has a bot keep a vanished player's seat, so that a table with no clock can go on."""
    seat = None if number is None else sitting.seat(number)
    if not (_is_open(sitting) and seat and seat.played_by_person and is_gone(seat)):
        raise Refusal("A bot can stand in only for a player who has been gone a while.")
    seating.leave(sitting, seat)


def disconnect(slug: str, player_id: int) -> None:
    # If another tab is open, this change rings it, and its fetch shows the player again.
    with locked(slug) as sitting:
        if seat := sitting.seat_of(player_id):
            sitting.change_seat(seat, connected=False)


def give_time_back(away: timedelta) -> None:
    """Moves every running deadline later by the time that the site was away."""
    seating.open_live_tables().exclude(deadline=None).update(
        deadline=F("deadline") + away, version=F("version") + 1
    )


def tend_unattended() -> None:
    now, tables = timezone.now(), seating.open_live_tables()
    for slug in tables.filter(deadline__lt=now - UNATTENDED_AFTER).values_list("slug", flat=True):
        with locked(slug) as sitting:
            tend(sitting)
    quiet = tables.filter(changed_at__lt=now - CLOSE_AFTER).alias(seen=Max("seats__seen_at"))
    for slug in quiet.filter(seen__lt=now - CLOSE_AFTER).values_list("slug", flat=True):
        with locked(slug) as sitting:
            seating.close(sitting)
