"""What the Master's thinking costs, in move requests: `python -m benchmarks.master`."""

import argparse
import multiprocessing
import random
import statistics
import sys
import threading
import time
from multiprocessing.synchronize import Event

from benchmarks.moves import Player, move_times
from tests.harness.players import Screen
from tests.harness.servers import Site, hosted_site

MAX_MEDIAN, MAX_WORST, MAX_SLOWDOWN = 20, 100, 2
FIRST_ASK, SLOWEST_ASK = 0.25, 3  # seconds, as in static/js/table/thinking.js


def play_a_turn(player: Player, thought: float = 0) -> float:
    """Gives the seconds from the answer to its last move until it sees the Master's."""
    while player.screen.phase != "waiting":
        time.sleep(thought * random.uniform(0.5, 1.5))
        if player.screen.phase == "over":
            player.act("next")
        else:
            player.act("move", move=player.screen.best_move())
    began, pause = time.perf_counter(), FIRST_ASK
    while player.screen.phase == "waiting":
        time.sleep(pause)
        pause = min(1.5 * pause, SLOWEST_ASK)
        if page := player.fetch(f"{player.path}?seen={player.screen.version}", swap=True):
            player.screen = Screen(page)
    return time.perf_counter() - began


def keep_busy(site: Site, tables: int, thought: float, ready: Event, done: Event) -> None:
    """In a process of its own, so that it does not slow the stopwatch."""
    players, waits = [Player(site, opponent="master") for _ in range(tables)], []

    def play(player: Player) -> None:
        while not done.is_set():
            waits.append(play_a_turn(player, thought))

    threads = [threading.Thread(target=play, args=[player]) for player in players]
    began = time.perf_counter()
    for thread in threads:
        thread.start()
    time.sleep(2 * thought)
    ready.set()
    for thread in threads:
        thread.join()
    pace = len(waits) / (time.perf_counter() - began)
    print(
        f"{tables} tables: {pace:.1f} turns a second, each after {statistics.median(waits):.2f} s"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the Master, and a table beside it.")
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--thought", type=float, default=2, help="seconds before their moves")
    asked = parser.parse_args()
    with hosted_site() as (site, _, _):
        other, alone = Player(site), Player(site, opponent="master")
        other.play(50)
        idle = other.play(asked.moves, baseline=False)["move"]
        wait = statistics.median(play_a_turn(alone) for _ in range(30))
        print(
            f"a move request: {idle:.1f} ms; the wait for the Master on an idle site: {wait:.2f} s"
        )
        forking = multiprocessing.get_context("fork")
        ready, done = forking.Event(), forking.Event()
        crowd = forking.Process(
            target=keep_busy, args=(site, asked.tables, asked.thought, ready, done)
        )
        crowd.start()
        try:
            ready.wait(120)
            busy = other.play(asked.moves, baseline=False)["move"]
        finally:
            done.set()
            crowd.join()
    print(f"another table's move: {busy:.1f} ms, {busy / idle:.2f} times as slow")
    times = [each for game in ("arcade", "gin") for each in move_times("master", game, 2)]
    median, worst = statistics.median(times) / idle, max(times) / idle
    print(f"the Master's move: a median of {median:.2f} move requests, and at worst {worst:.2f}")
    return 0 if median <= MAX_MEDIAN and worst <= MAX_WORST and busy / idle <= MAX_SLOWDOWN else 1


if __name__ == "__main__":
    sys.exit(main())
