"""Club: swaps jokers, and keeps the pairs that can still be filled."""

from collections import Counter

from games.bots.meld_pairs import pairs_for
from games.bots.romme import turns
from games.rules.cards import Card, faces, without
from games.rules.moves import DRAW_DISCARD, DRAW_STOCK, Move, discard
from games.rules.romme import listing
from games.rules.romme.melds import VALUE
from games.rules.romme.variant import RommeView
from games.rules.state import Phase


def _draw(view: RommeView) -> Move:
    draft = view.draft
    if view.rules.free_discard and DRAW_DISCARD in view.legal:
        taken = draft.after(DRAW_DISCARD)
        lays = any(view.pile[-1] in move.played for move in listing.layings(taken))
        helps = len(turns.loose_cards(taken)) < len(turns.loose_cards(draft))
        return DRAW_DISCARD if lays or helps else DRAW_STOCK
    takes = [move for move in view.legal if move.then]
    return max(takes, key=lambda move: len(move.played), default=DRAW_STOCK)


def play(view: RommeView) -> Move:
    if view.phase is Phase.DRAW:
        return _draw(view)
    if move := turns.next_laying(view.draft):
        return move
    loose = turns.loose_cards(view.draft)
    gone = Counter(faces(sum((meld.cards for meld in view.melds), view.hand)))

    def use(card: Card) -> tuple[bool, int, int]:
        rest = without(loose, [card]) if card in loose and len(loose) > 3 else ()
        outs = {
            out
            for pair in pairs_for(card)
            for held, out in (pair, pair[::-1])
            if held in rest and card not in rest and gone[out] < 2
        }
        return card not in loose, len(outs), -VALUE[card]

    return discard(min(listing.discards(view.hand, view.taken), key=use))
