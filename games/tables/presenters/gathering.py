"""A table before its first deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.play import seating
from games.play.models import Seat
from games.play.reasons import TableReason
from games.play.table_state import TableState
from games.players.identity import identity_of
from games.players.models import Player
from games.tables.presenters import terms
from games.tables.presenters.seats import SeatDisplay


@dataclass(frozen=True, kw_only=True)
class Gathering:
    chairs: Sequence[SeatDisplay | None]
    host: SeatDisplay | None
    free: int
    hosting: bool
    may_sit: bool
    status: str
    clock: str
    public: bool
    members_only: bool
    takes_bots: bool
    challenge: bool  # the reader is challenged
    challenge_out: bool
    is_standing: bool


def _status(table_state: TableState, seat: Seat | None, barrier: TableReason | None) -> str:
    free, challenged = table_state.match.size - len(table_state.seats), table_state.table.challenged
    if not seat and not free:
        return _("The table is full, but you are welcome to watch.")
    if not seat:
        welcome = (
            _("It is rated.") if table_state.match.policy.rated else _("No sign-up is needed.")
        )
        if barrier in (TableReason.REMOVED, TableReason.REMOVED_FROM_CLUB):
            return ""  # The notice above the table says it.
        return _(barrier.value) if barrier else welcome
    if seat.number != table_state.table.host:
        return _("The host will start the game.")
    if not free:
        return _("Everyone is here.")
    if table_state.table.standing:
        return _("You can close this page. We will tell you when someone takes it.")
    if challenged:
        return _("Waiting for %(name)s to accept.") % {"name": identity_of(challenged)}
    if not seating.takes_bots(table_state):
        return _("Start when every seat is taken.")
    return _("Start when you like: the computer takes any empty seat.")


def gathering_of(
    table_state: TableState, seat: Seat | None, seated: Sequence[SeatDisplay], visitor: Player
) -> Gathering:
    free, by_number = table_state.match.size - len(seated), {each.number: each for each in seated}
    barrier = None if seat else seating.why_not_sit(table_state, visitor)
    return Gathering(
        chairs=[by_number.get(number) for number in range(table_state.match.size)],
        host=by_number.get(table_state.table.host),
        free=free,
        hosting=seat is not None and seat.number == table_state.table.host,
        may_sit=bool(free) and not seat and not barrier,
        status=_status(table_state, seat, barrier),
        clock=terms.clock_of(table_state.match),
        public=table_state.table.public,
        members_only=table_state.table.members_only,
        challenge_out=bool(free and table_state.table.challenged_id),
        is_standing=table_state.table.standing,
        takes_bots=seating.takes_bots(table_state),
        challenge=not (seat or barrier is TableReason.NOT_FOR_YOU)
        and table_state.table.challenged == visitor,
    )
