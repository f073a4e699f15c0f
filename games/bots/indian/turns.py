"""What every Indian player does alike."""

from games.rules.cards import Cards
from games.rules.indian.state import FIRST_DROP
from games.rules.indian.variant import IndianView
from games.rules.match import MatchState
from games.rules.moves import Action, Move


def declaration(view: IndianView) -> Move | None:
    return next((move for move in view.legal if move.action is Action.DECLARE), None)


def discards(view: IndianView) -> Cards:
    """The cards worth considering: never a joker, since a hand is never all jokers."""
    return tuple(c for c in dict.fromkeys(view.hand) if c != view.taken and c not in view.wild)


def rivals(view: IndianView) -> list[int]:
    """The seats still in, the next player first."""
    players = len(view.hand_sizes)
    seats = ((view.to_move + step) % players for step in range(1, players))
    return [seat for seat in seats if seat not in view.dropped]


def can_afford_drop(view: IndianView) -> bool:
    """Whether the match could still be won afterwards."""
    own = view.scores[view.to_move]
    if view.rules.is_pool:
        return own + view.drop_price < view.rules.pool_limit
    if view.hands_left != 1:
        return True
    best = max(score for seat, score in enumerate(view.scores) if seat != view.to_move)
    return own - view.drop_price >= best + view.drop_price * (len(view.scores) == 2)


def drop_wins_match(view: IndianView) -> bool:
    """In the last deal for two, when the lead outlasts the price."""
    if view.hands_left != 1 or len(view.scores) != 2:
        return False
    return view.scores[view.to_move] - view.scores[1 - view.to_move] > 2 * view.drop_price


def sure_to_win_by_dropping(match: MatchState) -> tuple[int, ...]:
    """Before the last deal for two, the seat whose lead outlasts the price of a first drop."""
    if match.hands_left != 1 or match.players != 2:
        return ()
    scores = match.scores
    return tuple(seat for seat in (0, 1) if scores[seat] - scores[1 - seat] > 2 * FIRST_DROP)
