"""The guided first hand: a fixed Arcade deal, and what to say at each of its steps."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_noop

from games.rules.cards import DECK, cards, without
from games.rules.moves import Move, parse_move
from games.rules.state import Event

_LEARNER = cards("3H 4H 5H 9C 9D JS QS 2C KD 8D")
_HOUSE = cards("AS 2D 4C 6D 6S 7C TC JH QC KH")
# The upcard, then the stock: each side draws from it in turn.
_THEN = cards("9S 3S TS 5C AD")
_FRONT = (*(card for pair in zip(_LEARNER, _HOUSE, strict=True) for card in pair), *_THEN)
LESSON_DECK = _FRONT + without(DECK, _FRONT)
LESSON_TERMS: dict[str, Any] = {"rules_id": "arcade", "bot": "house"}


@dataclass(frozen=True)
class Step:
    move: Move
    teaching: str
    task: str


STEPS = [
    Step(
        parse_move("draw discard"),
        gettext_noop(
            "Your aim is melds: runs like your 3, 4, 5 of hearts, or sets of one rank. The "
            "face-up 9 would give you a set."
        ),
        gettext_noop("Tap the 9 of spades to take it."),
    ),
    Step(
        parse_move("discard KD"),
        gettext_noop(
            "Cards outside melds are deadwood, and you want little of it. A turn ends with a "
            "discard, and a lone king counts 10."
        ),
        gettext_noop("Tap the king of diamonds twice to throw it."),
    ),
    Step(
        parse_move("draw stock"),
        gettext_noop(
            "The face-up card is no use to you this time, so try your luck with a hidden one."
        ),
        gettext_noop("Tap the stock to draw."),
    ),
    Step(
        parse_move("discard 8D"),
        gettext_noop("The 10 joins your jack and queen of spades in a run. That is three melds."),
        gettext_noop("Throw the 8 of diamonds, your highest loose card."),
    ),
    Step(
        parse_move("draw stock"),
        gettext_noop(
            "Only 2 deadwood is left. Once you have drawn, 10 or less lets you end the hand."
        ),
        gettext_noop("Draw from the stock."),
    ),
    Step(
        parse_move("knock"),
        gettext_noop(
            "Your deadwood is 3. Knock, and you score all that the House holds, less those 3."
        ),
        gettext_noop("Press Knock."),
    ),
]


def step(log: tuple[Event, ...]) -> Step:
    return STEPS[sum(event.seat == 0 for event in log)]
