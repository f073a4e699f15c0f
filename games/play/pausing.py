"""What friends may do with their time: pause a match, go on with it, and change its clock."""

from django.utils import timezone

from games.play import matches, news
from games.play import message_kinds as kinds
from games.play.models import Seat
from games.play.reasons import TableReason
from games.play.table_state import Stage, TableState
from games.play.versions import once
from games.players.refusals import Refusal


def may_pause(table_state: TableState, seat: Seat | None) -> bool:
    playing = seat is not None and not seat.away and table_state.stage is Stage.PLAYING
    return playing and table_state.match.policy.is_informal


def may_set_clock(table_state: TableState, seat: Seat | None) -> bool:
    hosting = seat is not None and seat.number == table_state.table.host and not seat.away
    between_hands = table_state.stage is not Stage.FINISHED and not table_state.in_play
    return hosting and between_hands and table_state.match.policy.is_informal


def set_paused(table_state: TableState, seat: Seat, version: int | None, *, paused: bool) -> None:
    """Going on gives the player to move a whole turn again."""
    with once(table_state, seat, version):
        if not may_pause(table_state, seat):
            raise Refusal(TableReason.NO_PAUSING)
        if paused == bool(table_state.match.paused_at):
            return
        if not paused:
            matches.check_free(table_state, seat.player_id, table_state.player_ids)
        table_state.change(table_state.match, paused_at=timezone.now() if paused else None)
        news.tell(table_state, kinds.PAUSED if paused else kinds.RESUMED, table_state.people, seat)


def set_clock(table_state: TableState, seat: Seat, version: int | None, seconds: int) -> None:
    with once(table_state, seat, version):
        if not may_set_clock(table_state, seat):
            raise Refusal(TableReason.CLOCK_IS_THE_HOSTS)
        if table_state.stage is Stage.PLAYING:
            matches.check_free(table_state, seat.player_id, table_state.player_ids, seconds)
        table_state.change(table_state.match, clock=seconds, deadline=None)
