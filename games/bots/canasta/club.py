"""Club: saves its wild cards for canastas, and does not feed the other side's melds."""

from games.rules.canasta.melds import VALUE, WILD, wilds_in
from games.rules.canasta.variant import CanastaView
from games.rules.cards import Card
from games.rules.moves import DRAW_STOCK, Action, Move, discard
from games.rules.state import Phase

# The cards that the pile must hold for each that the stock would give, and more to cost a wild.
WORTH_TAKING, WORTH_A_WILD = 2, 4


def play(view: CanastaView) -> Move:
    draft = view.draft
    if view.phase is Phase.DRAW:
        if not (take := view.proposal):
            return DRAW_STOCK
        draws = view.rules.draws_at(len(view.hand_sizes))
        wanted = WORTH_TAKING * draws + WORTH_A_WILD * wilds_in(take.played)
        is_dear = len(view.pile) < wanted and draft.made(take).canastas == draft.canastas
        return DRAW_STOCK if is_dear and DRAW_STOCK in view.legal else take

    def is_sound(move: Move) -> bool:
        if not (draft.is_open and wilds_in(move.played)) or not view.stock_size:
            return True
        return len(view.hand) - len(move.played) < 2 or draft.made(move).canastas > draft.canastas

    if layings := [m for m in view.legal if m.action is not Action.DISCARD and is_sound(m)]:
        return min(layings, key=lambda move: (wilds_in(move.played), -len(move.played)))
    ranks = [card[0] for card in view.hand]
    theirs = {meld.cards[0][0] for meld in view.melds if meld.owner % 2 != view.to_move % 2}

    def use(card: Card) -> tuple[bool, bool, bool, int, int]:
        return card in WILD, card[0] in theirs, card[0] != "3", ranks.count(card[0]), VALUE[card]

    return discard(min(view.hand, key=use))
