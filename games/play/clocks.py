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


def is_overdue(now: TableState) -> bool:
    return now.match.deadline is not None and now.match.deadline <= timezone.now()


def _runs(now: TableState) -> bool:
    unattended = now.match.over_days or now.match.policy.arranged
    return unattended or any(seat.connected for seat in now.people)


def _deadline(now: TableState) -> datetime:
    match = now.match
    deadline = timezone.now() + timedelta(seconds=match.clock)
    elsewhere = not (now.mover.connected or presence.has_come(now.mover))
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


def enforce(now: TableState) -> None:
    if not is_overdue(now):
        return
    if not _runs(now):
        now.change(now.match, deadline=None)  # paused until someone is back
    elif excused := _excused_until(now.match):
        now.change(now.match, deadline=excused)
    elif not now.in_play:
        hands.deal(now)
    else:
        _time_out(now, now.mover)


def _time_out(now: TableState, late: Seat) -> None:
    now.change(late, timeouts=late.timeouts + 1)
    lost = late.timeouts >= TIMEOUTS_TO_LOSE_SEAT
    if now.match.policy.strict and (lost or late.number in endings.yet_to_move(now)):
        endings.give_up(now, late, Ending.TIMED_OUT)
    elif late.arrival == Arrival.UNTOLD and now.match.size == 2:
        # Nothing counts against someone who never learnt that the match had begun.
        endings.end_match(now, Ending.CALLED_OFF)
    if now.in_play:
        hands.let_bot_play_turn(now)
    if lost and now.stage is Stage.PLAYING:
        seating.leave(now, late)


def keep_time(now: TableState) -> None:
    """Starts the clock at each turn and each pause between hands. It stops when nobody plays."""
    match = now.match
    if match.thinking_since or not (match.clock and now.stage is Stage.PLAYING and now.people):
        now.change(match, deadline=None)
    elif now.turn_began or (not match.deadline and _runs(now)):
        now.change(match, deadline=_deadline(now), reminded=False)


@transaction.atomic
def give_time_back(away: timedelta) -> None:
    """Every running clock stood still for as long as the site was away."""
    running = Match.objects.filter(deadline__isnull=False)
    # Tables first, as everywhere. Their new versions have browsers fetch the new deadlines.
    Table.objects.filter(pk__in=running.values("table")).update(version=F("version") + 1)
    running.update(deadline=F("deadline") + away)
