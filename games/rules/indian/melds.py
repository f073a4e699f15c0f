"""Wild cards, card values and the kinds of group in Indian Rummy."""

from enum import Enum
from functools import cache

from games.rules.cards import DECK, JOKER, RANK, SUITS, VALUE, Card, Cards
from games.rules.wording import gettext_noop as _


class Kind(Enum):
    """Each value is a label for the catalogue."""

    PURE_SEQUENCE = _("pure sequence")
    SEQUENCE = _("sequence")
    SET = _("set")
    NOT_YET = _("not yet")


@cache
def wild_cards(cut: Card | None) -> frozenset[Card]:
    """With no cut, only the printed jokers."""
    if cut is None:
        return frozenset({JOKER})
    rank = "A" if cut == JOKER else cut[0]
    return frozenset({JOKER, *(rank + suit for suit in SUITS)})


@cache
def values(cut: Card | None) -> dict[Card, int]:
    natural = {card: 10 if card[0] == "A" else VALUE[card] for card in DECK}
    return natural | dict.fromkeys(wild_cards(cut), 0)


def points(held: Cards, cut: Card | None) -> int:
    return sum(map(values(cut).__getitem__, held))


def kind_of(group: Cards, cut: Card | None) -> Kind:
    """The best that the cards are, taken together."""
    if len(group) < 3:
        return Kind.NOT_YET
    if JOKER not in group and _fit_a_sequence(group, len(group)):
        return Kind.PURE_SEQUENCE
    natural = tuple(card for card in group if card not in wild_cards(cut))
    if not natural or _fit_a_sequence(natural, len(group)):
        return Kind.SEQUENCE
    if len({card[0] for card in natural}) == 1 and len(set(natural)) == len(natural):
        return Kind.SET
    return Kind.NOT_YET


def _fit_a_sequence(cards: Cards, length: int) -> bool:
    if len({card[1] for card in cards}) > 1 or len(set(cards)) < len(cards):
        return False
    low = [RANK[card] for card in cards]
    high = [rank or 13 for rank in low]
    return any(max(ranks) - min(ranks) < length for ranks in (low, high))
