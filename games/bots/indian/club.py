"""Club: builds its sequences first, keeps cards with neighbours, and drops a hopeless deal."""

from games.bots.indian import turns
from games.bots.meld_pairs import near_cards
from games.rules import moves
from games.rules.cards import Card
from games.rules.errors import Fault
from games.rules.indian.counting import HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Move
from games.rules.state import Phase

# In points of count.
_LACKING = {Fault.NEEDS_PURE_SEQUENCE: 40, Fault.NEEDS_SECOND_SEQUENCE: 15}
_A_SUIT_NEIGHBOUR, _A_RANK_NEIGHBOUR = 8, 5
_A_CARD_LOOSE = 10
HOPELESS = 85  # unmelded points, in a deal with no joker


def play(view: IndianView) -> Move:
    if view.phase is Phase.DRAW:
        if turns.drop_wins_match(view):
            return moves.DROP
        if _wants_upcard(view):
            return moves.DRAW_DISCARD
        return moves.DROP if _is_hopeless(view) else moves.DRAW_STOCK
    if declaration := turns.declaration(view):
        return declaration
    counter = HandCounter(view.hand, view.cut)
    loose = tuple(card for card in counter.grouping().unmelded if card not in view.wild)

    def cost(card: Card) -> float:
        near = near_cards(card, loose) if card in loose else ()
        company = sum(
            _A_SUIT_NEIGHBOUR if c[1] == card[1] else _A_RANK_NEIGHBOUR for c in set(near)
        )
        return _burden(counter, card) + company + _A_CARD_LOOSE * (card not in loose)

    return moves.discard(min(turns.discards(view), key=cost))


def _burden(counter: HandCounter, thrown: Card | None) -> float:
    lack = counter.missing(thrown)
    lacking = _LACKING.get(lack.fault, 0) if lack and isinstance(lack.fault, Fault) else 0
    return lacking + counter.unmelded_points(thrown)


def _wants_upcard(view: IndianView) -> bool:
    if moves.DRAW_DISCARD not in view.legal:
        return False
    card = view.pile[-1]
    counter = HandCounter((*view.hand, card), view.cut)
    return (
        card in view.wild
        or _burden(counter, None) < _burden(counter, card)
        or bool(counter.declarations())
    )


def _is_hopeless(view: IndianView) -> bool:
    if view.turns >= len(view.hand_sizes) or view.wild.intersection(view.hand):
        return False
    if view.hands_left and view.hands_left <= 2:  # too few deals are left to win the price back
        return False
    return (
        turns.can_afford_drop(view)
        and HandCounter(view.hand, view.cut).unmelded_points() >= HOPELESS
    )
