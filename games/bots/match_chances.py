"""The chance of winning a match between equal players, from futures that are played out."""

import json
import random
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from games.bots.families import bot_family_of
from games.bots.match_score import points_gained
from games.rules.match import MatchState
from games.rules.results import Outcome, Result
from games.rules.seat_view import SeatView

# The scores of some hands, by game and number of players. `training.hand_scores` writes it.
HAND_SCORES_FILE = Path(__file__).with_name("hand_scores.json")
FUTURES = 400  # matches played out for each figure


@cache
def _hand_scores() -> dict[str, dict[str, list[list[int]]]]:
    scores: dict[str, dict[str, list[list[int]]]] = json.loads(HAND_SCORES_FILE.read_text())
    return scores


def _any_scores(match: MatchState, rng: random.Random) -> list[int]:
    """One of the stored hands, with its scores given to the sides by lot."""
    players = len(match.dealt_in)
    hand, sides = (
        rng.choice(_hand_scores()[match.rules.id][str(players)]),
        match.rules.sides(players),
    )
    drawn = zip(sides, rng.sample([hand[side[0]] for side in sides], len(sides)), strict=True)
    scores = {seat: score for side, score in drawn for seat in side}
    return [scores[seat] for seat in range(players)]


def _result(scores: list[int]) -> Result:
    return Result(Outcome.OUT, scores.index(max(scores)), max(scores), tuple(scores))


def _wins(match: MatchState, seat: int, rng: random.Random) -> bool:
    settle = bot_family_of(match.rules).sure_winners
    while not (winners := match.winners or settle(match)):
        match = match.after_hand(_result(_any_scores(match, rng)))
    return seat in winners


def win_chance(match: MatchState, seat: int) -> float:
    if not match.results:
        return 1 / len(match.rules.sides(match.players))
    rng = random.Random(0)
    return sum(_wins(match, seat, rng) for _ in range(FUTURES)) / FUTURES


@lru_cache(maxsize=256)
def chance_a_point(match: MatchState, seat: int) -> float:
    """What each point that the seat gains in the next hand adds to its chance.

    Each future is played twice, with the next hand's scores given out in two ways.
    """
    rng, moved, spread = random.Random(0), 0.0, 0.0
    for future in range(FUTURES // 2):
        scores = _any_scores(match, rng)
        ways = scores, scores[1:] + scores[:1]
        won, other = (_wins(match.after(_result(w)), seat, random.Random(future)) for w in ways)
        points, instead = (points_gained(match.rules, way, seat) for way in ways)
        moved += (won - other) * (points - instead)
        spread += (points - instead) ** 2
    return max(moved / spread, 0)


def level_match(view: SeatView) -> MatchState:
    """The view's match at its start, among those still in it."""
    return MatchState(view.rules, len(view.scores), view.target)


def match_before(view: SeatView) -> MatchState:
    """The view's match, with all of its earlier hands taken as one."""
    level = level_match(view)
    if not any(view.scores) and view.hands_left in (None, view.rules.hands):
        return level
    if view.hands_left:
        level = replace(level, rules=view.rules.lasting(view.hands_left + 1))
    match = level.after(_result(list(view.scores)))
    if match.scores != view.scores:  # Its totals are what each has paid.
        match = level.after(_result([-paid for paid in view.scores]))
    # A record from a file may hold any scores.
    return level_match(view) if match.winners or len(match.dealt_in) < match.players else match
