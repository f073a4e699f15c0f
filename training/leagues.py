"""A league of simulated players: our bots, some of them made careless."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from games.bots.arena import play_hand
from games.bots.roster import BOTS, bots_for
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.moves import Action, Move
from games.rules.rulesets import RULESETS
from games.rules.seat_view import SeatView

CARELESSNESS = (0.0, 0.0, 0.0, 0.0, 0.1, 0.1, 0.25, 0.25)  # the share of discards made at random
FOUR_SEATS = 0.1  # the share of matches, in games that allow it


@dataclass(frozen=True)
class Member:
    bot: str
    carelessness: float

    def __call__(self, view: SeatView) -> Move:
        move = BOTS[self.bot].play(view)
        rng = random.Random(f"{view.hand} {view.turns}")
        if move.action is Action.DISCARD and rng.random() < self.carelessness:
            return rng.choice([each for each in view.legal if each.action is Action.DISCARD])
        return move


class Fixture(NamedTuple):
    members: list[int]
    places: list[int]


def members_of(rules_id: str) -> list[Member]:
    return [Member(bot.id, share) for bot in bots_for(rules_id) for share in CARELESSNESS]


def play_fixture(rules_id: str, seed: int, number: int) -> Fixture:
    """A short match between members drawn at random."""
    rules, members = RULESETS[rules_id].short_match, members_of(rules_id)
    rng = random.Random(f"league {rules_id} {seed} {number}")
    has_four = 4 in rules.table_sizes and not rules.has_partners(4)
    size = 4 if has_four and rng.random() < FOUR_SEATS else 2
    drawn = rng.sample(range(len(members)), size)
    match = MatchState(rules, size, rules.targets[0])
    while not match.winners:
        state = match.hand_rules.deal(shuffled(rules, size, rng), size, match.hand_leader)
        result = play_hand(state, [members[each] for each in drawn], match).result
        assert result
        match = match.after_hand(result)
    return Fixture(drawn, list(match.places))
