"""The House, Arcade's opponent. It never changes: past daily deals are replayed against it."""

from games.rules import moves
from games.rules.cards import VALUE, without
from games.rules.gin.melds import deadwood
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.state import Phase

KNOCKS_AT = 8


def play(view: GinView) -> Move:
    now = deadwood(view.hand, view.rules)
    if view.phase is Phase.DRAW:
        wanted = deadwood((*view.hand, view.pile[-1]), view.rules) < now
        return moves.DRAW_DISCARD if wanted else moves.DRAW_STOCK
    if now <= KNOCKS_AT:
        return moves.KNOCK
    for card in reversed(view.hand):
        unmelded = deadwood(without(view.hand, [card]), view.rules) == now - VALUE[card]
        if unmelded and card != view.taken:
            return moves.discard(card)
    # Only in a seat taken over mid-turn: its one loose card is the one it may not throw.
    return moves.KNOCK
