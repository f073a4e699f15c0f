"""Breaks things during play, and checks that nothing is lost: `python -m benchmarks.faults`."""

import argparse
import sys

from tests.harness.faults import run


def main() -> int:
    parser = argparse.ArgumentParser(description="Kills, freezes and restarts servers during play.")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--tables", type=int, default=5, help="of each kind: live, and the House's")
    options = parser.parse_args()
    if options.tables < 1:
        parser.error("--tables must be 1 or more")
    problems = run(options.kills, options.tables)
    print(*problems or ["Nothing was lost."], sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
