"""Fits the share of the coach's figures that playouts bear out: `python -m training.costs`."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.mistakes import hands, played_out
from games.bots.costs import FACTORS_FILE, factors, kind_of_choice
from games.bots.families import bot_family_of
from games.rules.opening.engine import OpeningRules
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

SEED, FROM_A_HAND, DEALS = 1, 3, 20
# The coach's own figures, from which a move is sampled.
SAMPLED_FROM = {"arcade": 2.5, "gin": 2, "classic": 2.5, "rummy500": 7, "indian": 3}
SAMPLED_FROM |= {"romme": 5, "rami": 5, "canasta": 80}
PRIOR_MOVES = 15  # A rare kind of choice stays near the game's own factor.
# The deals give an opponent worse cards than real ones, which flatters a knock. Hence the floor.
LEAST, MOST = 0.25, 1.3
# Where melds are laid to open, waiting pays only if it is kept up, which few players do.
LEAST_WITH_OPENING = 0.05


class Sample(NamedTuple):
    kind: str
    stated: float
    measured: float


def samples(rules: Variant) -> Iterator[Sample]:
    coach = bot_family_of(rules).coach
    for choices in hands(rules, SEED):
        found = 0
        for record, view, move in choices:
            best, *_ = options = coach.appraise(view, move)
            stated = best.worth - next(each.worth for each in options if each.move == move)
            if stated >= SAMPLED_FROM[rules.id]:
                measured = played_out(record, best.move, move, DEALS).mean
                yield Sample(kind_of_choice(best.move, move), stated, measured)
                if (found := found + 1) == FROM_A_HAND:
                    break


def fit(found: Sequence[Sample], least: float = LEAST) -> dict[str, float]:
    stated, measured = sum(each.stated for each in found), sum(each.measured for each in found)
    fitted, prior = {"other": measured / stated}, PRIOR_MOVES / len(found)
    for kind in sorted({each.kind for each in found}):
        alike = [each for each in found if each.kind == kind]
        borne_out = sum(each.measured for each in alike) + prior * measured
        fitted[kind] = borne_out / (sum(each.stated for each in alike) + prior * stated)
    return {kind: round(min(max(factor, least), MOST), 2) for kind, factor in fitted.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(SAMPLED_FROM))
    parser.add_argument("--moves", type=int, default=700, help="in each game")
    asked, fitted = parser.parse_args(), dict(factors())
    for rules_id in asked.rules:
        found = islice(samples(RULESETS[rules_id]), asked.moves)
        least = LEAST_WITH_OPENING if isinstance(RULESETS[rules_id], OpeningRules) else LEAST
        fitted[rules_id] = fit(list(tqdm(found, rules_id, total=asked.moves, disable=None)), least)
    FACTORS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
