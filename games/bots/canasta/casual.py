"""Casual: takes any pile that it can, lays all that it can, and throws its least useful card."""

from games.rules.canasta.melds import VALUE, WILD, wilds_in
from games.rules.canasta.variant import CanastaView
from games.rules.moves import Action, Move, discard
from games.rules.state import Phase


def play(view: CanastaView) -> Move:
    if view.phase is Phase.DRAW:
        return view.proposal or view.legal[0]
    if layings := [move for move in view.legal if move.action is not Action.DISCARD]:
        return min(layings, key=lambda move: (wilds_in(move.played), -len(move.played)))
    ranks = [card[0] for card in view.hand]
    return discard(min(view.hand, key=lambda c: (c in WILD, ranks.count(c[0]), VALUE[c])))
