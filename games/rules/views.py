"""A seat's view of a hand of any game."""

from games.rules.classic.variant import ClassicView
from games.rules.gin.variant import GinView
from games.rules.seat_view import SeatView
from games.rules.state import HandState

__all__ = ["ClassicView", "GinView", "SeatView", "View", "view_of"]

View = SeatView


def view_of(
    state: HandState, seat: int | None, scores: tuple[int, ...] = (), target: int = 100
) -> SeatView:
    return state.rules.view(state, seat, scores, target)
