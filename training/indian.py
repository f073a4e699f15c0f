"""Fits the Indian Expert's odds by self-play: `python -m training.indian`.

Nobody drops in these hands, so that the models also see what comes of playing a bad deal.
"""

import argparse
import json
import random
from dataclasses import asdict, replace

from tqdm import tqdm

from games.bots.classic.odds import Features
from games.bots.indian import casual, club, expert
from games.bots.indian.evaluation import WEIGHTS_FILE, Evaluation, fitted
from games.rules import moves
from games.rules.cards import without
from games.rules.deals import shuffled
from games.rules.indian.counting import MAX_COUNT, lowest_count
from games.rules.moves import Action
from games.rules.results import Result
from games.rules.rulesets import INDIAN
from training.logistic import Evidence

SEED = 1
TABLE_SIZES = (2, 2, 2, 3, 4, 6)


def play_hand(rng: random.Random) -> tuple[list[tuple[int, Features, Features]], Result]:
    """For each of the Expert's discards: its seat, and the features with and without its cards."""
    players = rng.choice(TABLE_SIZES)
    seats = [expert.play, *rng.choices([expert.play, club.play, casual.play], k=players - 1)]
    state = INDIAN.deal(shuffled(INDIAN, players, rng), players, rng.randrange(players))
    samples = []
    while not state.result:
        view = INDIAN.view(state, state.to_move, (), INDIAN.targets[0])
        move = seats[state.to_move](view)  # type: ignore[operator]
        if move.action is Action.DISCARD and seats[state.to_move] is expert.play:
            judge, count = (
                Evaluation(view, fitted()),
                lowest_count(without(view.hand, move.cards), view.cut),
            )
            features = judge.features(judge.strength().of(move.cards[0]), count)
            samples.append((state.to_move, features, judge.features(0, 0)))
        state = state.apply(moves.DRAW_STOCK if move == moves.DROP else move)
    return samples, state.result


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the Indian Expert's odds.")
    parser.add_argument("--hands", type=int, default=1500)
    rng, wins, pays, collects = random.Random(SEED), Evidence(), Evidence(), Evidence()
    for _ in tqdm(range(parser.parse_args().hands), unit="hand", disable=None):
        samples, result = play_hand(rng)
        for seat, features, bare in samples:
            wins.add(features, seat == result.winner)
            if seat == result.winner:
                collects.add(bare, result.points / (len(result.scores) - 1) / MAX_COUNT)
            else:
                pays.add(features, -result.scores[seat] / MAX_COUNT)
    weights = replace(fitted(), wins=wins.fit(), pays=pays.fit(), collects=collects.fit())
    WEIGHTS_FILE.write_text(json.dumps(asdict(weights), indent=2) + "\n")


if __name__ == "__main__":
    main()
