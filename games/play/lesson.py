"""The guided first hand: a fixed Arcade deal, and what to say at each of its steps."""

from dataclasses import dataclass

from games.players.refusals import Refusal
from games.rules.cards import DECK, cards, without
from games.rules.moves import Move, parse_move
from games.rules.state import Event

_LEARNER = cards("3H 4H 5H 9C 9D JS QS 2C KD 8D")
_HOUSE = cards("AS 2D 4C 6D 6S 7C TC JH QC KH")
# The upcard, then the stock: each side draws from it in turn.
_THEN = cards("9S 3S TS 5C AD")
_FRONT = (*(card for pair in zip(_LEARNER, _HOUSE, strict=True) for card in pair), *_THEN)
LESSON_DECK = _FRONT + without(DECK, _FRONT)


@dataclass(frozen=True)
class Step:
    move: Move
    teaching: str
    task: str


STEPS = [
    Step(parse_move(notation), teaching, task)
    for notation, teaching, task in (
        (
            "draw discard",
            "Your aim is melds: runs like your 3, 4, 5 of hearts, or sets of one rank. "
            "The face-up 9 would give you a set.",
            "Tap the 9 of spades to take it.",
        ),
        (
            "discard KD",
            "Cards outside melds are deadwood, and you want little of it. "
            "A turn ends with a discard, and a lone king counts 10.",
            "Tap the king of diamonds twice to throw it.",
        ),
        (
            "draw stock",
            "The face-up card is no use to you this time, so try your luck with a hidden one.",
            "Tap the stock to draw.",
        ),
        (
            "discard 8D",
            "The 10 joins your jack and queen of spades in a run. That is three melds.",
            "Throw the 8 of diamonds, your highest loose card.",
        ),
        (
            "draw stock",
            "Only 2 deadwood is left. Once you have drawn, 10 or less lets you end the hand.",
            "Draw from the stock.",
        ),
        (
            "knock",
            "Your deadwood is 3. Knock, and you score all that the House holds, less those 3.",
            "Press Knock.",
        ),
    )
]


def step(log: tuple[Event, ...]) -> Step:
    return STEPS[sum(event.seat == 0 for event in log)]


def check(log: tuple[Event, ...], move: Move) -> None:
    if move != step(log).move:
        raise Refusal(f"Not in this lesson. {step(log).task}")
