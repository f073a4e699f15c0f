"""Rommé's melds, what they are worth, and what each can take."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from games.rules import cards as deck
from games.rules.arrangements import is_set
from games.rules.cards import JOKER, SUITS, Card, Cards, face, meaning
from games.rules.errors import Fault, IllegalMove
from games.rules.melding import jokers
from games.rules.melding.melds import as_meld as as_classic_meld

VALUE = {card: 11 if card[0] == "A" else n for card, n in deck.VALUE.items()} | {JOKER: 20}


def points(held: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, held))


def is_joker(laid: Card) -> bool:
    return face(laid) == JOKER


def worth(meld: Cards) -> int:
    """Toward opening. The meld is in table order."""
    has_low_ace = meaning(meld[0])[0] == "A" and not is_set(meld)
    return points(map(meaning, meld)) - 10 * has_low_ace


def is_clean_run(meld: Cards) -> bool:
    return not is_set(meld) and not any(map(is_joker, meld))


def _side_by_side(run: Cards) -> bool:
    return any(is_joker(one) and is_joker(other) for one, other in pairwise(run))


@lru_cache(maxsize=16384)
def _checked(cards: Cards, one_joker: bool) -> Cards | Fault:
    if JOKER in cards:
        return Fault.NAME_THE_JOKER
    if not (meld := as_classic_meld(cards)):
        return Fault.NOT_A_MELD
    naturals = tuple(card for card in meld if not is_joker(card))
    wild = len(meld) - len(naturals)
    if wild > (1 if one_joker else len(naturals)):
        return Fault.ONE_JOKER if one_joker else Fault.JOKERS_OUTNUMBER
    if is_set(meld):
        named = jokers.fill_set(meaning(meld[0])[0], naturals, wild)
        return naturals + named if len(set(naturals)) == len(naturals) else Fault.SUIT_REPEATED
    # Only in a whole suit could the ace lie at either end.
    ways = (meld, meld[1:] + meld[:1]) if len(meld) == len(deck.RANKS) else (meld,)
    return next((way for way in ways if not _side_by_side(way)), Fault.JOKERS_SIDE_BY_SIDE)


def as_meld(cards: Cards, one_joker: bool) -> Cards:
    """In table order. A set's jokers are named for suits that it lacks. Raises IllegalMove."""
    if isinstance(found := _checked(cards, one_joker), Fault):
        raise IllegalMove(found)
    return found


def is_meld(cards: Cards, one_joker: bool) -> bool:
    return not isinstance(_checked(cards, one_joker), Fault)


@lru_cache(maxsize=4096)
def layoffs(meld: Cards, one_joker: bool) -> Cards:
    """Each card that the meld takes by itself, with the named jokers last."""
    found = jokers.single_layoffs(meld, True)
    return tuple(card for card in found if is_meld((*meld, card), one_joker))


@lru_cache(maxsize=4096)
def swaps(meld: Cards) -> Cards:
    """Each card that would free a joker."""
    named = tuple(meaning(card) for card in meld if is_joker(card))
    if named and is_set(meld):
        return tuple(card for suit in SUITS if (card := named[0][0] + suit) not in meld)
    return named


def swapped(meld: Cards, card: Card) -> Cards:
    joker = meld[-1] if is_set(meld) else deck.joker_as(card)
    return (*deck.without(meld, [joker]), card)
