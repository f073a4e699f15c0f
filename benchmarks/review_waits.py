"""From asking for a review to having it, on an idle site: `python -m benchmarks.review_waits`."""

import argparse
import statistics
import sys

from benchmarks.crowd import wait_for_review
from benchmarks.moves import Player
from games.bots.roster import bots_for
from games.rules.moves import parse_move
from games.rules.records import Record
from games.rules.rulesets import RULESETS
from games.rules.seats import HandSeat
from tests.harness.servers import Site, hosted_site

MAX_SECONDS = 3
_LATEST_HAND = """
    SELECT slug, match_id, leader, deck,
           ARRAY(SELECT notation FROM play_move WHERE hand_id = hand.id ORDER BY number)
    FROM play_hand hand ORDER BY id DESC LIMIT 1
"""


def play_match(site: Site, player: Player, rules_id: str) -> tuple[int, list[str]]:
    """As the game's weakest bot would. Gives the match's id and its hands' slugs."""
    hands = []
    while True:
        [(slug, match, leader, deck, moves)] = site.query(_LATEST_HAND)
        moves = tuple(map(parse_move, moves))
        record = Record(RULESETS[rules_id], 2, leader, tuple(deck.split()), moves)
        if not (state := record.final_state()).result:
            version = player.screen.version
            player.act(
                "move", move=str(bots_for(rules_id)[0].play(record.view(state, HandSeat(0))))
            )
            assert player.screen.version != version, "The move was refused."
            continue
        hands.append(slug)
        if 'id="ask-match-review"' in player.screen.page:
            return match, hands
        player.act("next")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    arguments = parser.parse_args()
    slowest = 0.0
    with hosted_site() as (site, *_):
        for rules_id in arguments.rules:
            player = Player(site, rules=rules_id, players="2")
            hands = play_match(site, player, rules_id)[1]
            waits = [wait_for_review(player, f"/hands/{slug}/review/") for slug in hands]
            player.act("next")
            match, hands = play_match(site, player, rules_id)
            whole = wait_for_review(player, f"/matches/{match}/review/")
            print(
                f"{rules_id:9} a hand: median {statistics.median(waits):.1f} s,"
                f" slowest of {len(waits)} {max(waits):.1f} s."
                f" A match of {len(hands)} hands: {whole:.1f} s",
                flush=True,
            )
            slowest = max(slowest, *waits)
    sys.exit(slowest > MAX_SECONDS)


if __name__ == "__main__":
    main()
