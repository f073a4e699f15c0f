"""Cards, written rank then suit: `KS`, `TH`. A joker is `JK`, and once laid, `JK=4C`."""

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
JOKER: Card = "JK"

RANK = {card: RANKS.index(card[0]) for card in DECK}
VALUE = {card: min(RANK[card] + 1, 10) for card in DECK}
VALUE_WITH_JOKER = VALUE | {JOKER: 15}
# Orders cards by rank, then by suit.
HEIGHT = {card: RANK[card] * 4 + SUITS.index(card[1]) for card in DECK}
_HEIGHT_WITH_JOKER = HEIGHT | {JOKER: len(DECK)}
# One deck's cards as a bitmask: thirteen bits a suit, aces lowest.
BIT = {card: 1 << index for index, card in enumerate(DECK)}

_SUIT_SIGNS = str.maketrans("♣♦♥♠", SUITS, "\N{VARIATION SELECTOR-16}")


def parse_card(text: str) -> Card:
    card = text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T")
    if card not in BIT and card != JOKER:
        raise Malformed(Fault.NOT_A_CARD, text=quoted(text))
    return card


def parse_laid_card(text: str) -> Card:
    """A card, or a joker with the card that it stands for."""
    if "=" not in text:
        return parse_card(text)
    joker, card = map(parse_card, text.split("=", 1))
    if joker != JOKER or card == JOKER:
        raise Malformed(Fault.NOT_A_NAMED_JOKER, text=quoted(text))
    return joker_as(card)


def joker_as(card: Card) -> Card:
    return f"{JOKER}={card}"


def face(laid: Card) -> Card:
    """The card itself: `JK` for `JK=4C`."""
    return laid[:2]


def meaning(laid: Card) -> Card:
    """What the card stands for: `4C` for `JK=4C`."""
    return laid[-2:]


def faces(laid: Iterable[Card]) -> Cards:
    return tuple(map(face, laid))


def meanings(laid: Iterable[Card]) -> Cards:
    return tuple(map(meaning, laid))


def cards(text: str) -> Cards:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def total(held: Iterable[Card]) -> int:
    return sum(map(VALUE_WITH_JOKER.__getitem__, held))


def by_rank(held: Iterable[Card]) -> Cards:
    return tuple(sorted(held, key=_HEIGHT_WITH_JOKER.__getitem__))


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
