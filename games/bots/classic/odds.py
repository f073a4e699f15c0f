"""Who will go out: two logistic models, whose weights `training/classic.py` fits by self-play."""

import json
import math
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path

from games.bots.classic.layouts import Table, openings
from games.bots.classic.memory import Memory
from games.rules.cards import Card

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# Table sizes that share a deal, and so share weights.
TABLE_KINDS = {2: "2", 3: "3-4", 4: "3-4", 5: "5-6", 6: "5-6"}
HOPELESS = 1e-5  # finishing chances too small to tell apart

Features = list[float]


@dataclass(frozen=True, slots=True)
class Weights:
    threat: Features  # that a rival goes out on its next turn
    race: Features  # that this seat goes out first, if it gets another turn


@cache
def weights_for(players: int) -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text())[TABLE_KINDS[players]])


def chance(weights: Features, features: Features) -> float:
    return 1 / (1 + math.exp(-max(-30.0, sum(map(mul, weights, features)))))


class Danger:
    """What the rivals can do with the table that a turn leaves them."""

    def __init__(self, memory: Memory, table: Table) -> None:
        self.memory = memory
        self.fitting = openings(table, memory.view.rules.ace_high)
        self.layoff_draws = sum(memory.top.get(card, 0.0) for card in self.fitting)
        self.layoffs_held = {
            seat: sum(hand[card] for card in self.fitting) for seat, hand in memory.in_hand.items()
        }

    def hands_over(self, discard: Card) -> bool:
        """Whether the next player, down to one card, is sure to go out with this one."""
        return discard in self.fitting and self.memory.view.hand_sizes[self.memory.rivals[0]] == 1

    def threat_features(self, seat: int, discard: Card | None = None) -> Features:
        """`discard` is the card on offer, for the seat that is next."""
        memory = self.memory
        size, turns = memory.view.hand_sizes[seat], memory.turns[seat]
        closed = seat not in memory.view.opened
        layoffs = math.log(self.layoff_draws + 0.01)
        fits = discard in self.fitting
        wanted = memory.wanted(discard) if discard else 0.0
        return [
            size == 1,
            size == 2,
            size == 3,
            size > 3 and not closed,
            closed,
            layoffs * (size == 1),
            layoffs * (size == 2),
            self.layoff_draws * (size > 2),
            min(self.layoffs_held[seat], 2) * (size == 2),
            min(self.layoffs_held[seat], 2) * (size > 2),
            closed * math.log(turns + 1),
            closed * min(memory.takes[seat], 4),
            0 if closed else max(size - 4, 0),
            fits,
            wanted,
            memory.players % 2,
        ]

    def race_features(
        self, finishing: float, kept: int, discard: Card | None, threats: list[float]
    ) -> Features:
        memory = self.memory
        view = memory.view
        nearness = math.log(finishing + HOPELESS)
        closed = [seat for seat in memory.rivals if seat not in view.opened]
        return [
            1,
            nearness,
            math.sqrt(min(finishing, 4)),
            math.log(kept),
            math.log(sum(threats) + 0.01),
            math.log(memory.turns[view.to_move] + 1),
            self.layoff_draws,
            sum(min(held, 2) for held in self.layoffs_held.values()),
            len(closed) / len(memory.rivals),
            sum(min(memory.takes[seat], 4) for seat in closed),
            sum(1 / view.hand_sizes[seat] for seat in memory.rivals),
            bool(memory.stock),
            discard in self.fitting,
            memory.wanted(discard) if discard else 0.0,
            memory.players % 2,
        ]
