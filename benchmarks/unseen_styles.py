"""Our gin players against styles kept out of training: `python -m benchmarks.unseen_styles`."""

import argparse

from benchmarks.styles import STYLES
from games.bots.arena import play_matches, win_interval
from games.bots.families import bot_family_of
from games.rules.rulesets import GIN


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays bots against styles that they never met.")
    parser.add_argument("bots", nargs="*", default=["master", "expert"])
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=2)
    asked = parser.parse_args()
    for bot in asked.bots:
        for name, style in STYLES.items():
            lineup = [bot_family_of(GIN).players[bot], style]
            bouts = play_matches(GIN, lineup, asked.matches, seed=2026, jobs=asked.jobs)
            wins = sum(bout.winner == 0 for bout in bouts)
            low, high = win_interval(wins, asked.matches)
            print(f"{bot} v {name}: {wins / asked.matches:.1%} (95%: {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
