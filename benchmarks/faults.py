"""Breaks things during play, and checks that nothing is lost: `python -m benchmarks.faults`."""

import argparse
import asyncio
import sys

from tests.harness.faults import run

PROMPT = 5  # seconds within which a page must answer while a server is away


def main() -> int:
    parser = argparse.ArgumentParser(description="Kills, freezes and restarts servers during play.")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--tables", type=int, default=5, help="of each kind: live, and the House's")
    options = parser.parse_args()
    if options.tables < 1:
        parser.error("--tables must be 1 or more")
    report = asyncio.run(run(options.kills, options.tables))
    problems = report.problems
    if report.slowest_page > PROMPT:
        problems.append(f"A page took {report.slowest_page:.1f} s (target: {PROMPT}).")
    print(*problems or ["Nothing was lost."], sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
