"""The casual player, the usual research baseline: it minds its own deadwood and knocks at once."""

import random

from games.bots.gin import turns
from games.bots.gin.shapes import melders
from games.rules import moves
from games.rules.cards import BIT, to_mask
from games.rules.gin.melds import mask_deadwood, suit_table
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.state import Phase


def play(view: GinView) -> Move:
    hand = to_mask(view.hand)
    if view.phase is Phase.DRAW:
        return turns.draw(view, bool(melders(hand) & BIT[view.pile[-1]]))
    if moves.KNOCK in view.legal:
        return moves.KNOCK
    table = suit_table(view.rules.longest_run)
    left = {
        card: mask_deadwood(hand ^ BIT[card], table) for card in view.hand if card != view.taken
    }
    lowest = min(left.values())
    ties = [card for card in left if left[card] == lowest]
    card = random.Random(hand << 9 | view.turns).choice(ties)
    return moves.knock(card) if lowest <= view.knock_limit else moves.discard(card)
