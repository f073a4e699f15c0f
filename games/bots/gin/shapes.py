"""What the cards of a hand make and could make, worked out on bitmasks."""

from collections.abc import Iterator

from games.rules.cards import DECK, VALUE
from games.rules.melds import EVERY_SUIT, SUIT, mask_deadwood

WHOLE_DECK = (1 << 52) - 1
POINTS = {1 << index: VALUE[card] for index, card in enumerate(DECK)}
CARD = {1 << index: card for index, card in enumerate(DECK)}
_NO_ACES = WHOLE_DECK ^ EVERY_SUIT
_NO_KINGS = WHOLE_DECK ^ EVERY_SUIT << 12


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def melders(hand: int) -> int:
    """Every card, held or not, that makes a meld with two others of the hand."""
    above, below = hand << 1 & _NO_ACES, hand >> 1 & _NO_KINGS
    runs = above & below | (above & hand) << 1 & _NO_ACES | (below & hand) >> 1 & _NO_KINGS
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    pairs = c & d | h & s | (c | d) & (h | s)
    threes = c & d & (h | s) | h & s & (c | d)
    return runs | pairs * EVERY_SUIT & ~hand | threes * EVERY_SUIT


def after_discard(hand: int, table: list[int], barred: int = 0) -> int:
    """The lowest deadwood that eleven cards can keep, throwing any but the `barred` one."""
    return min(mask_deadwood(hand ^ card, table) for card in bits(hand & ~barred))
