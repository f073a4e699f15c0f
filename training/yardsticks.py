"""Plays the hands behind the bots' own statistics: `python -m training.yardsticks`."""

import argparse
import json
import random

from games.bots.arena import play_hand
from games.bots.families import bot_family_of
from games.bots.roster import BOTS, Bot, bots_for
from games.bots.statistics import Counts, added
from games.bots.yardsticks import USUAL_OPPONENT, YARDSTICKS_FILE
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

HANDS = 400


def counts_against(opponent: Bot, rules: Variant, players: int) -> Counts:
    rng, strongest = random.Random(f"{rules.id} {players} {opponent.id}"), bots_for(rules.id)[-1]
    seats = [strongest.play, *[opponent.play] * (players - 1)]
    match, statistics = (
        MatchState(rules, players, rules.targets[0]),
        bot_family_of(rules).statistics,
    )
    deals = (rules.deal(shuffled(rules, players, rng), players, n % players) for n in range(HANDS))
    return added(*(statistics.counts(play_hand(each, seats, match), 0) for each in deals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    found = json.loads(YARDSTICKS_FILE.read_text()) | {
        rules.id: {
            players: {
                bot.id: counts_against(bot, rules, players)
                for bot in (bots_for(rules.id) if players == 2 else [BOTS[USUAL_OPPONENT]])
            }
            for players in rules.table_sizes
        }
        for rules in map(RULESETS.__getitem__, parser.parse_args().rules)
    }
    YARDSTICKS_FILE.write_text(json.dumps(found, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
