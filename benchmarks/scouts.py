"""Tries at a set deal: by honest bots, and by searches that see its deck."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from games.bots.hindsight import played_by, points_made
from games.bots.par import PAR_WIDTH, QUICK_WIDTH, best_line
from games.bots.roster import BOTS, Bot, bots_for
from games.rules.deals import shuffled
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.rulesets import ARCADE
from games.rules.seat_view import SeatView
from games.rules.variant import Variant

CARELESS = 0.15  # the share of such a player's moves that are made at random
REPLAYS = 40  # of a scout who has no search, and keeps the best line


@dataclass(frozen=True)
class Careless(Bot):
    seed: int = 0

    def play(self, view: SeatView) -> Move:
        rng = random.Random(f"{self.seed} {view.hand} {len(view.log)}")
        return rng.choice(view.legal) if rng.random() < CARELESS else super().play(view)


def careless(bot: Bot, seed: int = 0) -> Bot:
    return Careless(bot.id, f"careless {bot.id}", "", "", seed=seed)


def opponent_in(rules: Variant) -> Bot:
    """The Daily's, or the weekly duplicate's."""
    return BOTS["house" if rules is ARCADE else "club"]


def honest_players(rules: Variant) -> list[Bot]:
    return [careless(bots_for(rules.id)[0]), careless(BOTS["club"]), *bots_for(rules.id)]


def set_deals(rules: Variant, seed: int) -> Iterator[Record]:
    """In Arcade, only those that could be a Daily."""
    for number in count():
        deck = shuffled(rules, 2, random.Random(f"scouts {rules.id} {seed} {number}"))
        if rules is not ARCADE or best_line(deck, QUICK_WIDTH):
            yield Record(rules, 2, 0, deck, scores=(0, 0), target=rules.targets[0])


def searched(deal: Record, width: int) -> Record:
    line = best_line(deal.deck, width)
    assert line
    return replace(deal, moves=line.moves)


def scouted(deal: Record, number: int) -> Record:
    """In Arcade, Par's search at a smaller width. Elsewhere, the best of many plays."""
    if deal.rules is ARCADE:
        return searched(deal, (QUICK_WIDTH, PAR_WIDTH // 10)[number % 2])
    players = (careless(BOTS["club"], seed) for seed in range(REPLAYS))
    return max(
        (played_by(deal, each, opponent_in(deal.rules)) for each in players), key=points_made
    )
