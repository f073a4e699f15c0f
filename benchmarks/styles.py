"""Two gin players that no training has met, to show that the Master fits more than our own bots."""

from games.bots.gin import turns
from games.bots.gin.judgement import NO_CARD
from games.bots.gin.opponent_model import unseen_by
from games.bots.gin.position import Position, position_of
from games.bots.gin.shapes import POINTS, arrange, highest_points, melders, neighbours, places
from games.rules.cards import BIT
from games.rules.gin.variant import GinView
from games.rules.moves import Action, Move
from games.rules.state import Phase


def _deadwood(hand: int) -> int:
    return arrange(hand, False)[0]


def _after_best_discard(hand: int) -> int:
    deadwood, loose = arrange(hand, False)
    return deadwood - highest_points(loose)


def _ending(view: GinView, place: int, knocks_at: int) -> Move:
    knocks = [move for move in view.legal if move.action is Action.KNOCK]
    if knocks:
        best = turns.best_knock(view, turns.ending(NO_CARD, True))
        if turns.deadwood_after(view, best) <= knocks_at:
            return best
    return turns.ending(place, False)


def _next_turns_deadwood(hand: int, position: Position) -> float:
    unseen = places(unseen_by(position))
    return sum(_after_best_discard(hand | 1 << place) for place in unseen) / len(unseen)


def speculator(view: GinView) -> Move:
    """Takes any upcard that beats an average draw, meld or not, and knocks with 5 or less."""
    position = position_of(view)
    if view.phase is Phase.DRAW:
        taking = _after_best_discard(position.hand | BIT[view.pile[-1]])
        return turns.draw(view, taking < _next_turns_deadwood(position.hand, position) - 1)
    free = places(position.hand & ~turns.taken(view))
    place = min(free, key=lambda each: _next_turns_deadwood(position.hand ^ 1 << each, position))
    return _ending(view, place, 10 if view.turns < 10 else 5)


def trapper(view: GinView) -> Move:
    """Follows the opponent's discards, holds what it took to, and lies low to undercut."""
    position = position_of(view)
    hand, trail = position.hand, position.trail
    if view.phase is Phase.DRAW:
        upcard = BIT[view.pile[-1]]
        gain = _deadwood(hand) - _after_best_discard(hand | upcard)
        return turns.draw(view, gain > 0 and (gain >= 7 or melders(hand) & upcard > 0))

    def cost(place: int) -> float:
        card, kept = 1 << place, hand ^ 1 << place
        outs = (melders(kept) & unseen_by(position)).bit_count()
        feeds = bool(neighbours(trail.shown) & card) - 0.5 * bool(neighbours(trail.thrown) & card)
        return _deadwood(kept) - 2.5 * outs + 5 * feeds - POINTS[place] / 100

    place = min(places(hand & ~turns.taken(view)), key=cost)
    return _ending(view, place, 10 if view.turns < 4 or view.stock_size < 6 else 0)


STYLES = {"speculator": speculator, "trapper": trapper}
