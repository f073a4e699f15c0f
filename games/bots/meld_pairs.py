"""Which cards make a meld of three together."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from games.rules.cards import JOKER, SUITS, Card, Cards, without
from games.rules.melding.jokers import runs_of_three_with


@cache
def pairs_for(card: Card, ace_high: bool = True, twins: bool = False) -> tuple[Cards, ...]:
    """The pairs that meld with the card. With `twins`, a set may repeat a suit."""
    if card == JOKER:
        return ()
    alike = tuple(card[0] + suit for suit in SUITS)
    sets = (
        combinations_with_replacement(alike, 2)
        if twins
        else combinations(without(alike, [card]), 2)
    )
    return (*(without(run, [card]) for run in runs_of_three_with(card, ace_high)), *sets)


@cache
def neighbours(card: Card, ace_high: bool = True, twins: bool = False) -> frozenset[Card]:
    return frozenset(each for pair in pairs_for(card, ace_high, twins) for each in pair)


def near_cards(card: Card, hand: Cards, ace_high: bool = True, twins: bool = False) -> Cards:
    """The other cards of the hand that are one card short of a meld with this one."""
    near = neighbours(card, ace_high, twins)
    return tuple(each for each in without(hand, [card]) if each in near)


def near_taken(
    card: Card, other: Card, taken: Sequence[Card], ace_high: bool = True
) -> Card | None:
    """One of the cards taken that could share a meld with `other`, if none could with `card`."""
    if neighbours(card, ace_high).intersection(taken):
        return None
    return next((each for each in taken if each in neighbours(other, ace_high)), None)
