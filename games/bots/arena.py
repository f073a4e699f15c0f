"""Seeded matches between bots, with the seats rotated."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.rules.deals import deal, shuffled
from games.rules.match import Match
from games.rules.moves import Move
from games.rules.state import HandState
from games.rules.variant import Variant
from games.rules.views import view_of

Strategy = Callable[[Any], Move]


@dataclass(frozen=True, slots=True)
class Bout:
    """One match's outcome. The winner is a place in the line-up, not a seat."""

    winner: int
    hands: int
    void: int


def play_hand(state: HandState, seats: Sequence[Strategy], match: Match) -> HandState:
    scores, hands_left = match.hand_scores, match.hands_left
    while not state.result:
        view = view_of(state, state.to_move, scores, match.target, hands_left)
        state = state.apply(seats[state.to_move](view))
    return state


def play_match(
    rules: Variant, lineup: Sequence[Strategy], target: int, seed: int, number: int
) -> Bout:
    players = len(lineup)
    seats = [lineup[(seat + number) % players] for seat in range(players)]
    # Every match has decks of its own, so that matches are independent trials.
    rng = random.Random(f"{seed}:{number}")
    match = Match(rules, players, target)
    while match.winner is None:
        playing = [seats[seat] for seat in match.dealt_in]
        state = deal(rules, shuffled(rules, len(playing), rng), len(playing), match.hand_leader)
        result = play_hand(state, playing, match).result
        assert result
        match = match.after_hand(result)
    void = len(match.results) - match.hands_scored
    return Bout((match.winner + number) % players, len(match.results), void)


def play_matches(
    rules: Variant,
    lineup: Sequence[Strategy],
    matches: int,
    *,
    target: int | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> Iterator[Bout]:
    play = partial(play_match, rules, lineup, target or rules.targets[0], seed)
    if jobs == 1:
        yield from map(play, range(matches))
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, range(matches), chunksize=4)


def win_interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = 1.96
    centre = (wins + z * z / 2) / (matches + z * z)
    spread = z * math.sqrt(wins * (matches - wins) / matches + z * z / 4) / (matches + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
