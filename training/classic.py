"""Fits the Classic Expert's weights by self-play: `python -m training.classic`.

The first generation learns from Club's hands, and the second from those of the first. Every table
mixes styles, so that the weights lean on no one opponent's habits.
"""

import argparse
import random
from dataclasses import asdict, dataclass

from tqdm import tqdm

from games.bots import weights_files
from games.bots.arena import Strategy
from games.bots.classic import casual, club, expert
from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import table_of
from games.bots.classic.memory import Memory
from games.bots.classic.odds import FEATURES, TABLE_KINDS, WEIGHTS_FILE, Danger, Weights, chance
from games.rules.classic.variant import ClassicView
from games.rules.deals import shuffled
from games.rules.moves import Action, Move
from games.rules.rulesets import CLASSIC
from games.rules.seat_view import view_of
from training.logistic import Evidence

SEED = 1
# Now and then a learner lays or throws at random, to show what the moves it avoids would do.
EXPLORE = 0.04


@dataclass(frozen=True, slots=True)
class Sample:
    """A learner's discard, and how the hand ended."""

    view: ClassicView
    discard: str
    winner: int | None
    turns_left: int  # after this one


def play_hand(players: int, learner: Strategy, rng: random.Random) -> list[Sample]:
    seats = [learner, *rng.choices([learner, club.play, casual.play], [3, 1, 3], k=players - 1)]
    rng.shuffle(seats)
    state = CLASSIC.deal(shuffled(CLASSIC, players, rng), players)
    discards = []
    while not state.result:
        view = view_of(state, state.to_move)
        assert isinstance(view, ClassicView)
        learning = seats[state.to_move] is learner
        if learning and len(view.legal) > 2 and rng.random() < EXPLORE:
            move = rng.choice(view.legal)
        else:
            move = seats[state.to_move](view)
        if learning and move.action is Action.DISCARD and len(view.hand) > 1:
            discards.append((view, move.cards[0]))
        state = state.apply(move)
    winner = state.result.winner
    return [Sample(view, card, winner, state.turns - view.turns - 1) for view, card in discards]


def fit(samples: list[Sample]) -> Weights:
    threats, races = Evidence(), Evidence()
    survived = []
    for sample in samples:
        view, discard = sample.view, sample.discard
        memory = Memory(view)
        danger = Danger(memory, table_of(view))
        if danger.hands_over(discard):
            continue
        for wait, seat in enumerate(memory.rivals[: sample.turns_left], 1):
            features = danger.threat_features(seat, discard if wait == 1 else None)
            threats.add(features, wait == sample.turns_left and seat == sample.winner)
        if sample.turns_left > len(memory.rivals):
            survived.append((sample, danger))
    threat = threats.fit()
    for sample, danger in survived:
        view, memory, kept = sample.view, danger.memory, len(sample.view.hand) - 1
        finishing = FinishingChances(view.hand, table_of(view), supply_terms(memory.supply()), kept)
        rivals = [chance(threat, danger.threat_features(seat)) for seat in memory.rivals]
        race = danger.race_features(finishing.without(sample.discard), kept, sample.discard, rivals)
        races.add(race, sample.winner == view.seat)
    return Weights(threat, races.fit())


def self_play(kind: str, weights: Weights | None, hands: int, rng: random.Random) -> list[Sample]:
    def learner(view: ClassicView) -> Move:
        return expert.options(view, weights)[0].move if weights else club.play(view)

    sizes = [players for players, its_kind in TABLE_KINDS.items() if its_kind == kind]
    return [
        sample
        for _ in tqdm(range(hands), desc=f"{kind} players", unit="hand", disable=None)
        for sample in play_hand(rng.choice(sizes), learner, rng)
    ]


def train(kind: str, hands: int) -> Weights:
    rng = random.Random(f"{SEED}:{kind}")
    first = fit(self_play(kind, None, hands // 3, rng))
    return fit(self_play(kind, first, hands, rng))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the Classic Expert's weights.")
    parser.add_argument("--hands", type=int, default=1500, help="for each kind of table")
    hands = parser.parse_args().hands
    weights = {kind: asdict(train(kind, hands)) for kind in dict.fromkeys(TABLE_KINDS.values())}
    weights_files.write(WEIGHTS_FILE, FEATURES, weights)


if __name__ == "__main__":
    main()
