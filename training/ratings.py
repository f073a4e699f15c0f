"""Fits the rating system to simulated leagues, and tests it: `python -m training.ratings`."""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from pathlib import Path
from statistics import fmean

from tqdm import trange

from games.ratings import skill
from games.ratings.skill import SYSTEM, System
from games.rules.rulesets import RULESETS
from training.leagues import Fixture, Member, members_of, play_fixture

FIT_SEED, TEST_SEED = 1, 2
START_SIGMAS, TAUS = (60, 80, 100, 125, 150, 200, 350), (1, 2, 4, 8)
ENOUGH, WITHIN = 200, 0.05
ANCHOR = Member("club", 0.0)
BOT_RATINGS = Path(skill.__file__).with_name("bots.json")

Leagues = Mapping[str, Sequence[Fixture]]


def league(rules_id: str, seed: int, matches: int, kept: Path | None) -> list[Fixture]:
    file = kept / f"{rules_id}-{seed}-{matches}.json" if kept else None
    if file and file.exists():
        return [Fixture(*each) for each in json.loads(file.read_text())]
    played = [play_fixture(rules_id, seed, n) for n in trange(matches, desc=rules_id, disable=None)]
    if file:
        file.write_text(json.dumps(played))
    return played


def forecasts(system: System, leagues: Leagues) -> Iterator[tuple[float, float]]:
    """Before each match, the chance that its first seat beats its second; and what happened."""
    for fixtures in leagues.values():
        skills: dict[int, skill.Skill] = defaultdict(lambda: system.newcomer)
        for members, places in fixtures:
            before = [skills[each] for each in members]
            won = (places[0] < places[1]) + (places[0] == places[1]) / 2
            yield skill.win_chance(*before[:2]), won
            skills.update(zip(members, system.after_match(before, places), strict=True))


def log_loss(system: System, leagues: Leagues) -> float:
    each = forecasts(system, leagues)
    return -fmean(won * math.log(p) + (1 - won) * math.log(1 - p) for p, won in each)


def report_calibration(leagues: Leagues) -> bool:
    tenths = defaultdict(list)
    for chance, won in forecasts(SYSTEM, leagues):
        tenths[int(10 * chance)].append((chance, won))
    agrees = True
    for tenth, found in sorted(tenths.items()):
        predicted, actual = (fmean(column) for column in zip(*found, strict=True))
        print(f"{10 * tenth}%: {len(found)} matches, predicted {predicted:.1%}, won {actual:.1%}")
        agrees &= len(found) < ENOUGH or abs(predicted - actual) <= WITHIN
    return agrees


def bot_ratings(rules_id: str, fixtures: Sequence[Fixture]) -> dict[str, int]:
    """Bradley and Terry's most likely strengths, with Club at a newcomer's rating."""
    members = members_of(rules_id)
    wins = Counter(
        (members[winner], members[loser])
        for fixture in fixtures
        for (winner, better), (loser, worse) in permutations(zip(*fixture, strict=True), 2)
        if better < worse and members[winner] != members[loser]
    )
    strength = dict.fromkeys(members, 1.0)
    for own in list(strength) * 200:
        won = sum(wins[own, other] for other in strength)
        met = ((wins[own, other] + wins[other, own], strength[other]) for other in strength)
        strength[own] = won / sum(times / (strength[own] + other) for times, other in met)
    return {
        member.bot: int(round(skill.START + 400 * math.log10(value / strength[ANCHOR]), -1))
        for member, value in strength.items()
        if not member.carelessness
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Fits and tests ratings, and rates the bots.")
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    parser.add_argument("--fit", type=int, default=500, help="matches of each game to fit on")
    parser.add_argument("--test", type=int, default=850, help="and to test on")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the matches between runs")
    asked = parser.parse_args()
    fitting = {game: league(game, FIT_SEED, asked.fit, asked.keep) for game in asked.rules}
    testing = {game: league(game, TEST_SEED, asked.test, asked.keep) for game in asked.rules}

    systems = (System(*each) for each in product(START_SIGMAS, TAUS))
    best = min(systems, key=lambda system: log_loss(system, fitting))
    for name, system in (("best fit", best), ("in use", SYSTEM)):
        print(f"{name}: {system}, log loss {log_loss(system, fitting):.4f}")
    rated = {game: bot_ratings(game, fitting[game] + testing[game]) for game in asked.rules}
    BOT_RATINGS.write_text(json.dumps(json.loads(BOT_RATINGS.read_text()) | rated, indent=2) + "\n")
    return 0 if report_calibration(testing) else 1


if __name__ == "__main__":
    raise SystemExit(main())
