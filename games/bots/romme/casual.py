"""Casual: opens when it can, lays all that it can, and throws its dearest loose card."""

from games.bots.romme import turns
from games.rules.moves import DRAW_STOCK, Action, Move, discard
from games.rules.romme import listing
from games.rules.romme.melds import VALUE
from games.rules.romme.variant import RommeView
from games.rules.state import Phase


def play(view: RommeView) -> Move:
    if view.phase is Phase.DRAW:
        takes = (move for move in view.legal if move.then)
        return next((m for m in takes if m.then[0].action is not Action.SWAP), DRAW_STOCK)
    if move := turns.next_laying(view.draft, swaps=False):
        return move
    loose = turns.loose_cards(view.draft)
    return discard(
        max(listing.discards(view.hand, view.taken), key=lambda c: (c in loose, VALUE[c]))
    )
