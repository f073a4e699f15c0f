"""Plays the hands that a match's chances are drawn from: `python -m training.hand_scores`."""

import argparse
import json
import random

from games.bots.arena import play_hand
from games.bots.match_chances import HAND_SCORES_FILE
from games.bots.roster import bots_for
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.results import Outcome
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

SEAT_SCORES = 300  # for each game and number of players


def scored_hands(rules: Variant, players: int) -> list[tuple[int, ...]]:
    rng, seats = random.Random(f"{rules.id} {players}"), [bots_for(rules.id)[0].play] * players
    hands: list[tuple[int, ...]] = []
    while len(hands) * players < SEAT_SCORES:
        dealt = rules.deal(shuffled(rules, players, rng), players)
        result = play_hand(dealt, seats, MatchState(rules, players, rules.targets[0])).result
        if result and result.outcome is not Outcome.VOID:
            hands.append(result.seat_scores(players))
    return hands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    scores = json.loads(HAND_SCORES_FILE.read_text()) | {
        rules.id: {players: scored_hands(rules, players) for players in rules.table_sizes}
        for rules in map(RULESETS.__getitem__, parser.parse_args().rules)
    }
    HAND_SCORES_FILE.write_text(json.dumps(scores, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
