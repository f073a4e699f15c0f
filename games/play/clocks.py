"""The turn clock. A deadline is a column, enforced whenever someone asks."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.play import endings, hands, presence, seating
from games.play.models import Arrival, Ending, Match, Seat, Slowness, Table
from games.play.table_state import Stage, TableState

TIMEOUTS_TO_LOSE_SEAT = 3
LONGEST_EXCUSE = timedelta(minutes=2)


def is_overdue(table_state: TableState) -> bool:
    return table_state.match.deadline is not None and table_state.match.deadline <= timezone.now()


def _runs(table_state: TableState) -> bool:
    unattended = table_state.match.over_days or table_state.match.policy.arranged
    return unattended or any(seat.connected for seat in table_state.people)


def _deadline(table_state: TableState) -> datetime:
    match = table_state.match
    deadline = timezone.now() + timedelta(seconds=match.clock)
    elsewhere = not (table_state.mover.connected or presence.has_come(table_state.mover))
    if elsewhere and match.started_at:
        return max(deadline, match.started_at + presence.TIME_TO_COME)
    return deadline


def note_slowness() -> None:
    Slowness.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def _excused_until(match: Match) -> datetime | None:
    """Nobody runs out of time until they have had a whole turn of a site that answers promptly."""
    whole_turn = min(timedelta(seconds=match.clock), LONGEST_EXCUSE)
    lately = Slowness.objects.filter(at__gt=timezone.now() - whole_turn).first()
    return lately.at + whole_turn if lately else None


def enforce(table_state: TableState) -> None:
    if not is_overdue(table_state):
        return
    if not _runs(table_state):
        table_state.change(table_state.match, deadline=None)  # paused until someone is back
    elif excused := _excused_until(table_state.match):
        table_state.change(table_state.match, deadline=excused)
    elif not table_state.in_play:
        hands.deal(table_state)
    else:
        _time_out(table_state, table_state.mover)


def _time_out(table_state: TableState, late: Seat) -> None:
    table_state.change(late, timeouts=late.timeouts + 1)
    lost = late.timeouts >= TIMEOUTS_TO_LOSE_SEAT
    if table_state.match.policy.strict and (
        lost or late.number in endings.yet_to_move(table_state)
    ):
        endings.give_up(table_state, late, Ending.TIMED_OUT)
    elif late.arrival == Arrival.UNTOLD and table_state.match.size == 2:
        # Nothing counts against someone who never learnt that the match had begun.
        endings.end_match(table_state, Ending.CALLED_OFF)
    if table_state.in_play:
        hands.let_bot_play_turn(table_state)
    if lost and table_state.stage is Stage.PLAYING:
        seating.leave(table_state, late, may_return=True)


def keep_time(table_state: TableState) -> None:
    """Starts the clock at each turn and each pause between hands. It stops when nobody plays."""
    match = table_state.match
    if table_state.turn_began:
        table_state.change(match, reminded=False)
    is_held = match.thinking_since or match.paused_at or hands.waits_for_leaver(table_state)
    if is_held or not (match.clock and table_state.stage is Stage.PLAYING and table_state.people):
        table_state.change(match, deadline=None)
    elif table_state.turn_began or (not match.deadline and _runs(table_state)):
        table_state.change(match, deadline=_deadline(table_state))


@transaction.atomic
def give_time_back(away: timedelta) -> None:
    """Every running clock stood still for as long as the site was away."""
    running = Match.objects.filter(deadline__isnull=False)
    # Tables first, as everywhere. Their new versions have browsers fetch the new deadlines.
    Table.objects.filter(pk__in=running.values("table")).update(version=F("version") + 1)
    running.update(deadline=F("deadline") + away)
