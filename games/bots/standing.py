"""How far each seat is from winning the match."""

from games.rules.seat_view import SeatView

_A_HAND = 25  # about what one is worth
_FAR = 100


def points_needed(view: SeatView) -> list[int]:
    """A match of a fixed length is taken as a race to where the leader may end up."""
    target = view.target
    if hands := view.hands_left or view.rules.hands:
        target = max(view.scores) + min(_A_HAND * hands, _FAR)
    return [max(target - score, 1) for score in view.scores]
