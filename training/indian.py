"""Fits the Indian Expert's pace and odds by self-play: `python -m training.indian`.

It starts from the weights on file, and overwrites them. Nobody drops in these hands, so that the
models also see what comes of playing a bad deal.
"""

import argparse
import random
from dataclasses import asdict, dataclass, replace
from operator import mul

from tqdm import tqdm

from games.bots import weights_files
from games.bots.classic.odds import Features, chance
from games.bots.indian import casual, club, expert
from games.bots.indian.evaluation import FEATURES, WEIGHTS_FILE, Evaluation, Weights, fitted
from games.bots.indian.pace import DECAY
from games.rules import moves
from games.rules.cards import without
from games.rules.deals import shuffled
from games.rules.indian.counting import MAX_COUNT, HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Action, Move
from games.rules.results import Result
from games.rules.rulesets import INDIAN
from training.logistic import Evidence

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 3, 4, 4, 6)
SWEEPS = 5  # each carries the worth of a declaration one turn further back


@dataclass(slots=True)
class Turn:
    """One turn of an Expert's."""

    seat: int
    before: Features  # of the hand's pace
    drew_blind: bool
    after: Features | None  # None if it declared
    race: Features  # `Evaluation.features`, with no pace
    bare: Features  # and with no points either


def play_hand(rng: random.Random) -> tuple[list[Turn], Result]:
    players = rng.choice(TABLE_SIZES)
    others = rng.choices([expert.play, club.play, casual.play], (2, 1, 1), k=players - 1)
    seats = [expert.play, *others]
    state = INDIAN.deal(shuffled(INDIAN, players, rng), players, rng.randrange(players))
    turns = []
    while not state.result:
        view = INDIAN.view(state, state.to_move, (), INDIAN.targets[0])
        move = seats[state.to_move](view)
        if move.cards and seats[state.to_move] is expert.play:
            turns.append(turn_ending(view, move))
        state = state.apply(moves.DRAW_STOCK if move == moves.DROP else move)
    return turns, state.result


def turn_ending(view: IndianView, move: Move) -> Turn:
    judge, draw = Evaluation(view, fitted()), view.log[-1]
    pace, counter = judge.pace(), HandCounter(without(view.hand, move.cards), view.cut)
    return Turn(
        view.to_move,
        pace.features(draw.drawn),
        draw.move == moves.DRAW_STOCK,
        None if move.action is Action.DECLARE else pace.features(move.cards[0]),
        judge.features(0, counter.count(), counter.unmelded_points()),
        judge.features(0, 0, 0),
    )


def with_pace(weights: Weights, turns: list[Turn]) -> Weights:
    """Temporal differences: a hand promises what it came to promise a turn later."""

    def fit(among: list[Turn], pace: Features, decay: float) -> Features:
        promises = [decay * (chance(pace, turn.after) if turn.after else 1) for turn in among]
        return Evidence([turn.before for turn in among], promises).fit()

    pace = weights.pace
    for _ in range(SWEEPS):
        pace = fit(turns, pace, DECAY)
    # A blind draw is set against taking the upcard in the same turn, so nothing decays.
    blind_pace = fit([turn for turn in turns if turn.drew_blind], pace, 1)
    return replace(weights, pace=pace, blind_pace=blind_pace)


def with_odds(weights: Weights, hands: list[tuple[list[Turn], Result]]) -> Weights:
    wins, pays, collects = Evidence(), Evidence(), Evidence()
    for turns, result in hands:
        for turn in turns:
            if not turn.after:
                continue
            features = [turn.race[0], sum(map(mul, weights.pace, turn.after)), *turn.race[2:]]
            wins.add(features, turn.seat == result.winner)
            if turn.seat == result.winner:
                collects.add(turn.bare, result.points / (len(result.scores) - 1) / MAX_COUNT)
            else:
                pays.add(features, -result.scores[turn.seat] / MAX_COUNT)
    return replace(weights, wins=wins.fit(), pays=pays.fit(), collects=collects.fit())


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the Indian Expert's pace and odds.")
    parser.add_argument("--hands", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rng = random.Random(f"fitting:{given.seed}")
    hands = [play_hand(rng) for _ in tqdm(range(given.hands), unit="hand", disable=None)]
    weights = with_pace(fitted(), [turn for turns, _ in hands for turn in turns])
    weights_files.write(WEIGHTS_FILE, FEATURES, asdict(with_odds(weights, hands)))


if __name__ == "__main__":
    main()
