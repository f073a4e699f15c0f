"""Putting a move together step by step. Nobody else sees it, so the table's version stays."""

from games.play import turns
from games.play.models import Seat
from games.play.table_state import TableState
from games.rules.cards import JOKER
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import Action, Move
from games.rules.opening.engine import OpeningView


def _view(table_state: TableState, seat: Seat, version: int | None) -> OpeningView:
    turns.check_turn(table_state, seat, version)
    if not isinstance(view := table_state.view(seat.number), OpeningView):
        raise IllegalMove(Fault.NOT_IN_THIS_GAME)
    return view


def _keep(seat: Seat, view: OpeningView, move: Move | None) -> None:
    if move:
        draft = view.draft.staged(move)
        if not draft.held and (lack := draft.lack()):  # No further step could mend it.
            raise lack
    seat.staged = str(move or "")
    seat.save(update_fields=["staged"])


def stage(table_state: TableState, seat: Seat, version: int | None, notation: str) -> None:
    """Replaces whatever was staged."""
    view = _view(table_state, seat, version)
    _keep(seat, view, view.rules.parse_move(notation) if notation.strip() else None)


def go_on_with(table_state: TableState, seat: Seat, version: int | None, notation: str) -> None:
    """Makes the move if it needs no staging, and otherwise stages it."""
    view = _view(table_state, seat, version)
    _make_or_keep(table_state, seat, version, view, view.rules.parse_move(notation))


def _make_or_keep(
    table_state: TableState, seat: Seat, version: int | None, view: OpeningView, move: Move
) -> None:
    if view.goes_at_once(move):
        turns.move(table_state, seat, version, str(move))
    else:
        _keep(seat, view, move)


def add_step(
    table_state: TableState, seat: Seat, version: int | None, staged: str, notation: str
) -> None:
    """`staged` is what the page showed, so that a repeated POST adds nothing twice."""
    view = _view(table_state, seat, version)
    step = view.rules.parse_move(notation)
    if step.action is Action.DISCARD:
        turns.move(table_state, seat, version, notation)
        return
    move, *others = view.readings(view.rules.parse_move(staged) if staged else None, step)
    if others:
        raise IllegalMove(Fault.NAME_THE_JOKER if JOKER in step.cards else Fault.CHOOSE_A_WAY)
    _make_or_keep(table_state, seat, version, view, move)
