"""Casual: melds what it can, sees to its sequences last, and never drops."""

import random

from games.bots.indian import turns
from games.rules import moves
from games.rules.cards import Card
from games.rules.indian.counting import HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Move
from games.rules.state import Phase

NEARLY_MELDED = 20  # the unmelded points at which it starts to mind its sequences


def play(view: IndianView) -> Move:
    if view.phase is Phase.DRAW:
        if moves.DRAW_DISCARD not in view.legal:
            return moves.DRAW_STOCK
        card = view.pile[-1]
        counter = HandCounter((*view.hand, card), view.cut)
        melds = _burden(counter, None) < _burden(counter, card)
        return moves.DRAW_DISCARD if melds or card in view.wild else moves.DRAW_STOCK
    if declaration := turns.declaration(view):
        return declaration
    counter = HandCounter(view.hand, view.cut)
    left = {card: _burden(counter, card) for card in turns.discards(view)}
    ties = [card for card in left if left[card] == min(left.values())]
    return moves.discard(random.Random(f"{view.hand} {view.turns}").choice(ties))


def _burden(counter: HandCounter, thrown: Card | None) -> int:
    minds_sequences = counter.unmelded_points() <= NEARLY_MELDED
    return counter.unmelded_points(thrown) + (counter.count(thrown) if minds_sequences else 0)
