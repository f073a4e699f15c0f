"""The Expert's judgement: the points that it expects from the hand after each move."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.bots.classic.odds import Features, chance
from games.bots.indian import turns
from games.bots.indian.stakes import Stakes
from games.bots.indian.strength import Shape, Strength
from games.bots.partners import neighbours
from games.bots.pile_memory import PileMemory
from games.rules import moves
from games.rules.cards import Card
from games.rules.indian.counting import MAX_COUNT, HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Action, Move
from games.rules.state import Phase

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MATCH_POINTS = 100  # for a move that settles the match


@dataclass(frozen=True, slots=True)
class Weights:
    """Fitted by `training/weights.py` and `training/indian.py`."""

    shape: Shape
    stock_draw: float  # the strength that a blind draw is expected to add
    near_taken: float  # the strength it gives up to keep a card near one the next player took
    near_thrown: float  # and to throw one near a card that the next player threw
    wins: Features  # logistic: that this seat declares first
    pays: Features  # logistic: the share of 80 that it pays otherwise
    collects: Features  # and that each rival pays to it


@cache
def fitted() -> Weights:
    data = json.loads(WEIGHTS_FILE.read_text())
    return Weights(**data | {"shape": Shape(**data["shape"])})


class Evaluation:
    def __init__(self, view: IndianView, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.memory = PileMemory(view, (view.cut,))
        self.rivals, self.stakes = turns.rivals(view), Stakes(view)
        self.winning = self.stakes.worth(self._prize())

    def strength(self, *drawn: Card) -> Strength:
        view = self.view
        return Strength(view.hand + drawn, view.cut, self.memory.unseen, self.weights.shape)

    def worths(self) -> dict[Move, float]:
        return self._draws() if self.view.phase is Phase.DRAW else self._discards()

    def features(self, strength: float, count: int) -> Features:
        """Of thirteen cards kept at the end of this turn."""
        memory, rivals = self.memory, self.rivals
        rounds = len(memory.thrown[self.view.to_move])
        taken = sum(len(memory.shown[seat]) for seat in rivals) / len(rivals)
        return [
            1,
            strength / 10,
            count / MAX_COUNT,
            math.log(rounds + 1),
            math.log(len(rivals)),
            taken,
        ]

    def _expected(self, strength: float, count: int) -> float:
        weights, features = self.weights, self.features(strength, count)
        wins = chance(weights.wins, features)
        losing = self.stakes.worth(-MAX_COUNT * chance(weights.pays, features))
        return wins * self.winning + (1 - wins) * losing

    def _prize(self) -> float:
        # What rivals pay does not hang on this seat's own cards.
        each = MAX_COUNT * chance(self.weights.collects, self.features(0, 0))
        return each * len(self.rivals) + sum(self.view.drop_prices[s] for s in self.view.dropped)

    def _discards(self) -> dict[Move, float]:
        view, strength = self.view, self.strength()
        counter = HandCounter(view.hand, view.cut)
        worths = {}
        for move in view.legal:
            card = move.cards[0]
            if move.action is Action.DECLARE:
                worths[move] = self.winning
            else:
                kept = strength.of(card) - self._gift(card)
                worths[move] = self._expected(kept, counter.count(card))
        return worths

    def _gift(self, card: Card) -> float:
        near, following = neighbours(card), self.rivals[0]
        wanted = sum(each in near for each in self.memory.shown[following])
        unwanted = any(each in near or each == card for each in self.memory.thrown[following])
        return self.weights.near_taken * wanted - self.weights.near_thrown * unwanted

    def _draws(self) -> dict[Move, float]:
        view, upcard = self.view, self.view.pile[-1]
        strength, counter = self.strength(upcard), HandCounter((*view.hand, upcard), view.cut)
        count = counter.count(upcard)
        blind = self._expected(strength.of(upcard) + self.weights.stock_draw, count)
        worths = {moves.DRAW_STOCK: blind, moves.DROP: self._dropping()}
        if moves.DRAW_DISCARD not in view.legal:
            return worths
        if set(counter.declarations()) & set(view.hand):
            return worths | {moves.DRAW_DISCARD: self.winning}
        kept = {card: strength.of(card) for card in turns.discards(view)}
        thrown = max(kept, key=kept.__getitem__)
        # A blind draw could shed the same card, so only a count that a meld lowers is credited.
        lower = min(count, counter.count())
        return worths | {moves.DRAW_DISCARD: self._expected(kept[thrown], lower)}

    def _dropping(self) -> float:
        if turns.drop_wins_match(self.view):
            return self.winning + MATCH_POINTS
        return self.stakes.worth(-self.view.drop_price) - MATCH_POINTS * (
            not turns.can_afford_drop(self.view)
        )
