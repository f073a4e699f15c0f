"""Casual: takes a card near the top that it can lay, lays all it can, and keeps its pairs."""

from games.bots.meld_pairs import near_cards
from games.bots.rummy500 import turns
from games.rules import moves
from games.rules.cards import JOKER, Card
from games.rules.moves import Move
from games.rules.rummy500.variant import Rummy500View
from games.rules.state import Phase

DEEPEST = 3  # it is wary of filling its hand


def play(view: Rummy500View) -> Move:
    if view.phase is Phase.DRAW:
        for depth in view.depths:
            if depth <= DEEPEST and any(
                turns.after_taking(view, depth).moves_with(view.pile[-depth])
            ):
                return moves.draw_deep(depth)
        return moves.DRAW_STOCK
    if laying := turns.fullest_plan(view.laying, view.rules).moves:
        return laying[0]

    def use(card: Card) -> tuple[bool, bool, int]:
        return card == JOKER, bool(near_cards(card, view.hand)), -view.rules.values[card]

    return moves.discard(min(turns.discards(view.hand, view.taken), key=use))
