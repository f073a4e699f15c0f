"""Moves, and their notation in records, the move log and the move form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from games.rules.cards import JOKER, Card, Cards, faces, parse_card, parse_laid_card, without
from games.rules.errors import Fault, Malformed, quoted

MAX_MOVE_LENGTH = 200
MAX_STEPS_LENGTH = 600  # enough to lay two whole decks


class Action(StrEnum):
    DRAW_STOCK = "draw stock"
    DRAW_DISCARD = "draw discard"
    DISCARD = "discard"
    KNOCK = "knock"
    PASS = "pass"
    MELD = "meld"
    LAYOFF = "layoff"
    DROP = "drop"
    DECLARE = "declare"
    SWAP = "swap"


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    cards: Cards = ()  # a joker being laid comes with its meaning: `JK=4C`
    meld: int | None = None  # a lay-off's meld, counted from 1 in the order laid
    depth: int = 1  # how many cards a draw takes from the pile
    then: tuple["Move", ...] = ()  # the later steps, if the move has several

    @property
    def steps(self) -> tuple["Move", ...]:
        return (replace(self, then=()), *self.then) if self.then else (self,)

    @property
    def played(self) -> Cards:
        """The cards that leave the hand. A joker that is freed and laid again is not among them."""
        cards = faces(card for step in self.steps for card in step.cards)
        freed = sum(step.action is Action.SWAP for step in self.steps)
        return without(cards, [JOKER] * min(freed, cards.count(JOKER)))

    def __str__(self) -> str:
        if self.then:
            return " + ".join(map(str, self.steps))
        if self.depth != 1:
            return f"{self.action} {self.depth}"
        number = () if self.meld is None else (str(self.meld),)
        return " ".join((self.action, *self.cards, *number))


DRAW_STOCK = Move(Action.DRAW_STOCK)
DRAW_DISCARD = Move(Action.DRAW_DISCARD)
KNOCK = Move(Action.KNOCK)
PASS = Move(Action.PASS)
DROP = Move(Action.DROP)


def draw_deep(depth: int) -> Move:
    return Move(Action.DRAW_DISCARD, depth=depth)


def declare(card: Card) -> Move:
    return Move(Action.DECLARE, (card,))


@lru_cache(maxsize=64)
def discard(card: Card) -> Move:
    return Move(Action.DISCARD, (card,))


def knock(card: Card) -> Move:
    return Move(Action.KNOCK, (card,))


def meld(held: Cards) -> Move:
    return Move(Action.MELD, held)


def layoff(card: Card, number: int) -> Move:
    return Move(Action.LAYOFF, (card,), number)


def joined(steps: Iterable[Move]) -> Move:
    first, *later = steps
    return replace(first, then=tuple(later))


_HOW_TO_WRITE = {
    "draw": Fault.DRAW_FROM_WHERE,
    "discard": Fault.DISCARD_ONE,
    "knock": Fault.KNOCK_WITH_ONE,
    "meld": Fault.MELD_WHAT,
    "layoff": Fault.LAY_OFF_WHAT,
    "declare": Fault.DECLARE_WITH_ONE,
}


@lru_cache(maxsize=1024)
def parse_steps(text: str) -> Move:
    """For a family whose moves may have several steps, joined by `+`."""
    if len(text) > MAX_STEPS_LENGTH:
        raise Malformed(Fault.MOVE_TOO_LONG, limit=MAX_STEPS_LENGTH)
    return joined(map(_parse_step, text.split("+")))


def _parse_step(text: str) -> Move:
    match text.lower().replace(",", " ").split():
        case ["swap", card, number] if number.isdecimal():
            return Move(Action.SWAP, (parse_card(card),), int(number))
        case ["swap", *_]:
            raise Malformed(Fault.SWAP_WHAT)
    return parse_move(text.strip())


@lru_cache(maxsize=1024)
def parse_move(text: str) -> Move:
    """The notation that the families share. Input goes through `Variant.parse_move`."""
    if len(text) > MAX_MOVE_LENGTH:
        raise Malformed(Fault.MOVE_TOO_LONG, limit=MAX_MOVE_LENGTH)
    match re.sub(r"\s*=\s*", "=", text).lower().replace(",", " ").split():
        case ["draw", "stock"]:
            return DRAW_STOCK
        case ["draw", "discard"]:
            return DRAW_DISCARD
        case ["draw", "discard", depth] if depth.isdecimal():
            return draw_deep(int(depth))
        case ["drop"]:
            return DROP
        case ["declare", card]:
            return declare(parse_card(card))
        case ["discard", card]:
            return discard(parse_card(card))
        case ["knock"]:
            return KNOCK
        case ["knock", card]:
            return knock(parse_card(card))
        case ["pass"]:
            return PASS
        case ["meld", *held] if held:
            return meld(tuple(map(parse_laid_card, held)))
        case ["layoff", *held, number] | ["lay", "off", *held, number] if (
            held and number.isdecimal()
        ):
            return Move(Action.LAYOFF, tuple(map(parse_laid_card, held)), int(number))
        case [verb, *_] if verb in _HOW_TO_WRITE:
            raise Malformed(_HOW_TO_WRITE[verb])
        case []:
            raise Malformed(Fault.NO_MOVE)
    raise Malformed(Fault.NOT_A_MOVE, text=quoted(text))
