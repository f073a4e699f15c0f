"""A match as a whole: the chance of winning it, and how much of its score was down to play."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from games.bots.families import bot_family_of
from games.bots.review import judge
from games.rules.match import MatchState
from games.rules.records import Record
from games.rules.results import Outcome, Result
from games.rules.seats import HandSeat
from games.rules.variant import Variant

# The scores of some hands, by game and number of players. `training.hand_scores` writes it.
HAND_SCORES_FILE = Path(__file__).with_name("hand_scores.json")
FUTURES = 400  # matches played out for each chance


@cache
def _hand_scores() -> dict[str, dict[str, list[list[int]]]]:
    scores: dict[str, dict[str, list[list[int]]]] = json.loads(HAND_SCORES_FILE.read_text())
    return scores


def _any_hand(match: MatchState, rng: random.Random) -> Result:
    """One of the stored hands, with its scores given to the seats by lot."""
    players = len(match.dealt_in)
    scores = rng.sample(rng.choice(_hand_scores()[match.rules.id][str(players)]), players)
    return Result(Outcome.OUT, scores.index(max(scores)), max(scores), tuple(scores))


def win_chance(match: MatchState, seat: int) -> float:
    """As the score stands, between players of equal strength."""
    if not match.results:
        return 1 / len(match.rules.sides(match.players))
    rng, wins = random.Random(0), 0
    for _ in range(FUTURES):
        future = match
        while not (winners := future.winners):
            future = future.after_hand(_any_hand(future, rng))
        wins += seat in winners
    return wins / FUTURES


def losses(record: Record, seat: HandSeat) -> dict[int, float]:
    """What each of the seat's decisions lost, by move, as its review would say."""
    return {
        index: judge(view, move).loss
        for index, (state, move) in enumerate(zip(record.states(), record.moves, strict=False))
        if state.to_move == seat and len((view := record.view(state, seat)).legal) > 1
    }


def points_lost(record: Record, by_move: Mapping[int, float]) -> float:
    """A loss swells when the match is at stake, so each is capped at its size with scores level."""
    states, level = list(record.states()), replace(record, scores=(), hands_left=None)

    def loss_when_level(index: int) -> float:
        state = states[index]
        return judge(level.view(state, state.to_move), record.moves[index]).loss

    return sum(min(loss, loss_when_level(index)) for index, loss in by_move.items() if loss)


def points_from_play(rules: Variant, lost: Sequence[float], seat: int) -> float:
    """What the others' mistakes gave the seat, less what its own cost. The rest is the cards."""
    others = (sum(lost) - lost[seat]) / (len(lost) - 1)
    return bot_family_of(rules).real_cost * (others - lost[seat])
