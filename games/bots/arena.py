"""Seeded matches between bots and outside programs, with the seats rotated."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from games.bots.programs import Forfeit, Process, Program
from games.rules.deals import shuffled
from games.rules.errors import IllegalMove
from games.rules.match import MatchState
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.results import Outcome
from games.rules.state import HandState
from games.rules.variant import Variant

Strategy = Callable[[Any], Move]


@dataclass(frozen=True, slots=True)
class Bout:
    """One match's outcome. Players are given as places in the line-up, not as seats."""

    winner: int  # with partners, one of the two
    hands: int
    void: int
    forfeit: tuple[int, str] | None = None  # who, and why
    # Each hand, with who sat in each of its seats.
    records: tuple[tuple[Record, tuple[int, ...]], ...] = field(default=(), compare=False)


def play_hand(state: HandState, seats: Sequence[Strategy], match: MatchState) -> HandState:
    while not state.result:
        state = state.apply(seats[state.to_move](match.view(state, state.to_move)))
    return state


def _play_record(record: Record, seats: Sequence[Strategy]) -> tuple[HandState, str]:
    """The hand's last state, and the cause if the seat to move has forfeited."""
    state = record.final_state()
    while not state.result:
        try:
            move = seats[state.to_move](record.view(state, state.to_move))
            state = state.apply(state.completed(move))
        except Forfeit as cause:
            return state, str(cause)
        except IllegalMove as error:
            if not isinstance(seats[state.to_move], Process):  # one of ours has a bug
                raise
            return state, f"its move {str(move)!r} is illegal. {error}"
    return state, ""


def _play_out(
    match: MatchState, order: Sequence[int], strategies: Sequence[Strategy], rng: random.Random
) -> Bout:
    """`order` has the place in the line-up of each seat."""
    records, forfeit = [], None
    while not match.winners and not forfeit:
        playing = tuple(order[seat] for seat in match.dealt_in)
        record = Record(
            rules=match.hand_rules,
            players=len(playing),
            leader=match.hand_leader,
            deck=shuffled(match.rules, len(playing), rng),
            scores=match.hand_scores,
            target=match.target,
            hands_left=match.hands_left,
        )
        state, cause = _play_record(record, [strategies[place] for place in playing])
        records.append((replace(record, moves=tuple(each.move for each in state.log)), playing))
        if state.result:
            match = match.after_hand(state.result)
        else:
            forfeit = playing[state.to_move], cause
    out = match.rules.side_of(order.index(forfeit[0]), match.players) if forfeit else ()
    left_in = (seat for seat in range(match.players) if seat not in out)
    winner = order[min(left_in, key=match.places.__getitem__)]
    void = sum(result.outcome is Outcome.VOID for result in match.results)
    return Bout(winner, len(records), void, forfeit, tuple(records))


def play_match(
    rules: Variant,
    lineup: Sequence[Strategy | Program],
    target: int,
    seed: int,
    number: int,
    *,
    paired: bool = False,
) -> Bout:
    """Paired matches share their decks until everyone has had every seat."""
    players = len(lineup)
    rng = random.Random(f"{seed}:{number - paired * (number % players)}")
    order = [(seat + number) % players for seat in range(players)]
    with ExitStack() as programs:
        strategies = [
            programs.enter_context(each.running()) if isinstance(each, Program) else each
            for each in lineup
        ]
        return _play_out(MatchState(rules, players, target), order, strategies, rng)


def play_matches(
    rules: Variant,
    lineup: Sequence[Strategy | Program],
    matches: int,
    *,
    target: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    paired: bool = False,
) -> Iterator[Bout]:
    play = partial(play_match, rules, lineup, target or rules.targets[0], seed, paired=paired)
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
