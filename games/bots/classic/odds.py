"""Who will go out: two logistic models, whose weights `training/classic.py` fits by self-play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from games.bots import weights_files
from games.bots.classic.layouts import Table, openings
from games.bots.classic.memory import Memory
from games.rules.cards import Card

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# Table sizes that share a deal, and so share weights.
TABLE_KINDS = {2: "2", 3: "3-4", 4: "3-4", 5: "5-6", 6: "5-6"}
HOPELESS = 1e-5  # finishing chances too small to tell apart

Features = Sequence[float]


class Threat(NamedTuple):
    """Of one rival. One who has laid nothing is closed."""

    one_card: float
    two_cards: float
    three_cards: float
    more_cards: float
    closed: float
    layoff_draws_for_one: float
    layoff_draws_for_two: float
    layoff_draws_for_more: float
    layoffs_held_of_two: float
    layoffs_held_of_more: float
    turns_closed: float
    takes_closed: float
    cards_past_four: float
    discard_fits: float
    discard_wanted: float
    odd_table: float


class Race(NamedTuple):
    """Of the position that a turn leaves."""

    bias: float
    nearness: float
    finishing: float
    kept: float
    threats: float
    turns: float
    layoff_draws: float
    layoffs_held: float
    closed_share: float
    takes_closed: float
    small_hands: float
    stock_known: float
    discard_fits: float
    discard_wanted: float
    odd_table: float


FEATURES = (*Threat._fields, *Race._fields)


@dataclass(frozen=True, slots=True)
class Weights:
    threat: Features  # that a rival goes out on its next turn
    race: Features  # that this seat goes out first, if it gets another turn


@cache
def weights_for(players: int) -> Weights:
    return Weights(**weights_files.read(WEIGHTS_FILE, FEATURES)[TABLE_KINDS[players]])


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

    def threat_features(self, seat: int, discard: Card | None = None) -> Threat:
        """`discard` is the card on offer, for the seat that is next."""
        memory = self.memory
        size, turns = memory.view.hand_sizes[seat], memory.turns[seat]
        closed = seat not in memory.view.opened
        layoffs = math.log(self.layoff_draws + 0.01)
        fits = discard in self.fitting
        wanted = memory.wanted(discard) if discard else 0.0
        return Threat(
            one_card=size == 1,
            two_cards=size == 2,
            three_cards=size == 3,
            more_cards=size > 3 and not closed,
            closed=closed,
            layoff_draws_for_one=layoffs * (size == 1),
            layoff_draws_for_two=layoffs * (size == 2),
            layoff_draws_for_more=self.layoff_draws * (size > 2),
            layoffs_held_of_two=min(self.layoffs_held[seat], 2) * (size == 2),
            layoffs_held_of_more=min(self.layoffs_held[seat], 2) * (size > 2),
            turns_closed=closed * math.log(turns + 1),
            takes_closed=closed * min(memory.takes[seat], 4),
            cards_past_four=0 if closed else max(size - 4, 0),
            discard_fits=fits,
            discard_wanted=wanted,
            odd_table=memory.players % 2,
        )

    def race_features(
        self, finishing: float, kept: int, discard: Card | None, threats: list[float]
    ) -> Race:
        memory = self.memory
        view = memory.view
        nearness = math.log(finishing + HOPELESS)
        closed = [seat for seat in memory.rivals if seat not in view.opened]
        return Race(
            bias=1,
            nearness=nearness,
            finishing=math.sqrt(min(finishing, 4)),
            kept=math.log(kept),
            threats=math.log(sum(threats) + 0.01),
            turns=math.log(memory.turns[view.to_move] + 1),
            layoff_draws=self.layoff_draws,
            layoffs_held=sum(min(held, 2) for held in self.layoffs_held.values()),
            closed_share=len(closed) / len(memory.rivals),
            takes_closed=sum(min(memory.takes[seat], 4) for seat in closed),
            small_hands=sum(1 / view.hand_sizes[seat] for seat in memory.rivals),
            stock_known=bool(memory.stock),
            discard_fits=discard in self.fitting,
            discard_wanted=memory.wanted(discard) if discard else 0.0,
            odd_table=memory.players % 2,
        )
