"""Do the starter puzzles keep their answers under another bot? `python -m benchmarks.puzzles`"""

import argparse
import json
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from games.bots.puzzles.proving import second_opinion
from games.bots.puzzles.puzzle import Puzzle
from games.bots.roster import BOTS, bots_for

STARTER = Path(__file__).parent.parent / "games" / "study" / "starter"
KEPT, MISSED = 0.95, 0.5


def keeps_its_answer(puzzle: Puzzle) -> bool:
    """With the Expert making every later move, in fresh deals, no wrong move may score as much."""
    rng = random.Random(f"again {puzzle.record.deck}")
    opinions = second_opinion(puzzle, puzzle.wrong, BOTS["expert"].play, rng)
    return all(found.mean > 0 for found in opinions)


def beats_the_weakest_bot(puzzle: Puzzle) -> bool:
    state = puzzle.record.final_state()
    move = bots_for(state.rules.id)[0].play(puzzle.record.view(state, state.to_move))
    return str(move) not in puzzle.accepted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(STARTER.glob("*.jsonl")))
    parser.add_argument("--share", type=float, default=2 / 3, help="of each file, from its start")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    for path in arguments.files:
        puzzles = [Puzzle.from_json(json.loads(line)) for line in path.read_text().splitlines()]
        tested = puzzles[: round(arguments.share * len(puzzles))]
        with ProcessPoolExecutor(arguments.jobs) as pool:
            kept = list(pool.map(keeps_its_answer, tested))
        missed = sum(map(beats_the_weakest_bot, puzzles))
        lost = [f"{n + 1} ({each.theme})" for n, each in enumerate(tested) if not kept[n]]
        print(f"{path.stem}: {sum(kept)} of {len(tested)} keep their answer. Not lines {lost}.")
        print(f"  The weakest bot gets {missed} of {len(puzzles)} wrong.", flush=True)
        tally.update(kept=sum(kept), tested=len(tested), missed=missed, puzzles=len(puzzles))
    print(f"{tally['kept']} of {tally['tested']} keep their answer.")
    sys.exit(tally["kept"] < KEPT * tally["tested"] or tally["missed"] < MISSED * tally["puzzles"])


if __name__ == "__main__":
    main()
