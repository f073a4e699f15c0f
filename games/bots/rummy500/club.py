"""Club: digs to any depth that pays at once, and keeps the pairs that can still be filled."""

from collections import Counter

from games.bots.meld_pairs import pairs_for
from games.bots.rummy500 import turns
from games.rules import moves
from games.rules.cards import JOKER, Card, without
from games.rules.moves import Move
from games.rules.rummy500.variant import Rummy500View
from games.rules.state import Phase

WORTH_TAKING = 5  # the points that a draw from the pile must gain
A_POINT_HELD = 0.4  # what it fears from each point that a draw adds to its hand
CLOSE = 2  # with a rival down to so few cards, it fears every point


def play(view: Rummy500View) -> Move:
    if view.phase is Phase.DRAW:
        gain, depth = max(((_gain(view, depth), depth) for depth in view.depths), default=(0, 0))
        return moves.draw_deep(depth) if gain >= WORTH_TAKING else moves.DRAW_STOCK
    if laying := turns.fullest_plan(view.laying, view.rules).moves:
        return laying[0]
    decks = view.rules.decks(len(view.hand_sizes))
    gone = Counter(sum((meld.cards for meld in view.melds), view.hand))

    def use(card: Card) -> tuple[bool, int, int]:
        rest = without(view.hand, [card])
        outs = {
            out
            for pair in pairs_for(card, twins=decks > 1)
            for held, out in (pair, pair[::-1])
            if held in rest and gone[out] < decks
        }
        return card == JOKER, len(outs), -view.rules.values[card]

    return moves.discard(min(turns.discards(view.hand, view.taken), key=use))


def _gain(view: Rummy500View, depth: int) -> float:
    laying, rules = turns.after_taking(view, depth), view.rules
    plan = turns.fullest_plan(laying, rules)
    rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move)
    fear = 1.0 if min(rivals) <= CLOSE else A_POINT_HELD
    added = rules.points(plan.end.held) - rules.points(view.hand)
    return turns.points_laid(laying, plan.moves, rules) - fear * added if plan.moves else 0
