"""A seat's view of a hand of any game."""

from dataclasses import replace

from games.rules.classic.variant import ClassicView
from games.rules.gin.variant import GinView
from games.rules.indian.variant import IndianView
from games.rules.rummy500.variant import Rummy500View
from games.rules.seat_view import SeatView
from games.rules.state import HandState

__all__ = ["ClassicView", "GinView", "IndianView", "Rummy500View", "SeatView", "View", "view_of"]

View = SeatView


def view_of(
    state: HandState,
    seat: int | None,
    scores: tuple[int, ...] = (),
    target: int = 100,
    hands_left: int | None = None,
) -> SeatView:
    view = state.rules.view(state, seat, scores, target)
    return replace(view, hands_left=hands_left) if hands_left else view
