"""Cards, written rank then suit: `KS`, `TH`."""

from collections.abc import Iterable

from games.rules.errors import Fault, Malformed, quoted
from games.rules.wording import RANK_NAMES as RANK_NAMES
from games.rules.wording import SUIT_NAMES as SUIT_NAMES
from games.rules.wording import card_name as card_name

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

RANK = {card: RANKS.index(card[0]) for card in DECK}
VALUE = {card: min(RANK[card] + 1, 10) for card in DECK}
# Orders cards by rank, then by suit.
HEIGHT = {card: RANK[card] * 4 + SUITS.index(card[1]) for card in DECK}
# One deck's cards as a bitmask: thirteen bits a suit, aces lowest.
BIT = {card: 1 << index for index, card in enumerate(DECK)}

_SUIT_SIGNS = str.maketrans("♣♦♥♠", SUITS, "\N{VARIATION SELECTOR-16}")


def parse_card(text: str) -> Card:
    card = text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T")
    if card not in BIT:
        raise Malformed(Fault.NOT_A_CARD, text=quoted(text))
    return card


def cards(text: str) -> Cards:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def total(held: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, held))


def by_rank(held: Iterable[Card]) -> Cards:
    return tuple(sorted(held, key=HEIGHT.__getitem__))


def without(held: Cards, gone: Iterable[Card]) -> Cards:
    """Removes one copy for each card gone, so a twin stays. ValueError if one is not held."""
    kept = list(held)
    for card in gone:
        kept.remove(card)
    return tuple(kept)


def to_mask(held: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, held))


def from_mask(mask: int) -> Cards:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(found)
