"""Canasta's cards and melds."""

from collections.abc import Iterable

from games.rules.cards import DECK, JOKER, Card, Cards, by_rank
from games.rules.errors import Fault, IllegalMove

CANASTA, MOST_WILDS = 7, 3
NATURAL_RANKS = "456789TJQKA"
WILD = frozenset({JOKER, "2C", "2D", "2H", "2S"})
RED_THREES = frozenset({"3D", "3H"})
FREEZING = WILD | RED_THREES
NATURAL_BONUS, MIXED_BONUS = 500, 300
VALUE = {JOKER: 50} | {
    card: 20 if card[0] in "A2" else 5 if card[0] in "34567" else 10 for card in DECK
}


def points(cards: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def wilds_in(cards: Iterable[Card]) -> int:
    return sum(card in WILD for card in cards)


def bonus(meld: Cards) -> int:
    if len(meld) < CANASTA:
        return 0
    return MIXED_BONUS if meld[-1] in WILD else NATURAL_BONUS


def by_kind(held: Cards) -> tuple[dict[str, Cards], Cards]:
    """The cards of each rank, and the wild cards with the jokers first."""
    ranks: dict[str, Cards] = {}
    wilds: Cards = ()
    for card in by_rank(held):
        if card in WILD:
            wilds = (card, *wilds)
        else:
            ranks[card[0]] = (*ranks.get(card[0], ()), card)
    return ranks, wilds


def as_meld(cards: Cards) -> Cards:
    """In table order, with the wild cards last. Raises IllegalMove."""
    ranks, wilds = by_kind(cards)
    if len(ranks) > 1 or len(cards) < 3:
        raise IllegalMove(Fault.NOT_A_CANASTA_MELD)
    naturals = next(iter(ranks.values()), ())
    if "3" in ranks and wilds:
        raise IllegalMove(Fault.THREES_TAKE_NO_WILD)
    if len(naturals) < 2:
        raise IllegalMove(Fault.TWO_NATURALS)
    if len(wilds) > MOST_WILDS:
        raise IllegalMove(Fault.TOO_MANY_WILDS)
    return naturals + wilds
