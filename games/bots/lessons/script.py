"""A lesson: a fixed deal for two, with both sides' moves and what to say before the learner's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.rules.cards import Cards, cards, without
from games.rules.moves import Move, parse_steps
from games.rules.state import Event
from games.rules.variant import Variant


@dataclass(frozen=True)
class Step:
    notation: str
    teaching: str = ""  # the opponent's steps have no words
    task: str = ""

    @property
    def move(self) -> Move:
        return parse_steps(self.notation)

    def is_met_by(self, move: Move) -> bool:
        return sorted(str(move).split()) == sorted(self.notation.split())


@dataclass(frozen=True, kw_only=True)
class Lesson:
    rules: Variant
    also: tuple[Variant, ...] = ()  # other games in which the same hand is legal
    learner: str
    opponent: str
    then: str  # the upcard, then the stock
    last: str = ""  # the bottom of the deck
    steps: Sequence[Step]
    closing: str

    @property
    def deck(self) -> Cards:
        rounds = zip(cards(self.learner), cards(self.opponent), strict=True)
        front, back = (*(c for each in rounds for c in each), *cards(self.then)), cards(self.last)
        return front + without(self.rules.all_cards(2), front + back) + back

    def in_game(self, rules_id: str) -> "Lesson":
        return replace(
            self, rules=next((each for each in self.also if each.id == rules_id), self.rules)
        )

    def step(self, log: Sequence[Event]) -> Step:
        return self.steps[len(log)]
