"""A move beside a trivial view, on a real server: `python -m benchmarks.moves`."""

import argparse
import random
import statistics
import sys
import threading
import time

from benchmarks.timing import Stopwatch
from games.bots.roster import BOTS
from games.rules.deals import shuffled
from games.rules.rulesets import RULESETS
from games.rules.seat_view import view_of
from tests.harness.players import Screen
from tests.harness.servers import Site, hosted_site

MAX_RATIO, MAX_GROWTH, MAX_EXPERT_RATIO = 6, 1.2, 3

# Copies every table that was really played, with all that belongs to it, under ids a step apart.
_COPY = """
    CREATE TEMP TABLE copy AS SELECT t.*, n * 100000::bigint AS step
    FROM {table} t, generate_series({first}, {last}) n WHERE {key} < 100000;
    UPDATE copy SET {changes};
    ALTER TABLE copy DROP step;
    INSERT INTO {table} SELECT * FROM copy;
"""
_NEW_SLUG = "slug = left(md5(slug || step), 16)"
_CHANGES = {
    "play_table": f"id = id + step, {_NEW_SLUG}",
    "play_seat": "id = id + step, table_id = table_id + step",
    "play_match": "id = id + step, table_id = table_id + step",
    "play_participant": "id = id + step, match_id = match_id + step",
    "play_hand": f"id = id + step, match_id = match_id + step, {_NEW_SLUG}",
    "play_move": "hand_id = hand_id + step",
    "leaderboard_score": "id = id + step, hand_id = hand_id + step",
}


class Player(Stopwatch):
    def __init__(self, site: Site, **choices: str) -> None:
        super().__init__(site)
        self.fetch("/new/")
        self.fetch("/new/", {"rules": "arcade", **choices})
        self.path = self.location
        self.screen = Screen(self.fetch(self.path))

    def act(self, action: str, **form: str) -> None:
        fields: dict[str, object] = {"version": self.screen.version, **form}
        self.screen = Screen(self.fetch(f"{self.path}{action}/", fields, action, swap=True))

    def play(self, moves: int, *, baseline: bool = True) -> dict[str, float]:
        for _ in range(moves):
            if self.screen.phase == "over":
                self.act("next")
            else:
                self.act("move", move=self.screen.best_move())
            if baseline:  # a busy site would turn it away
                self.fetch("/robots.txt", label="trivial")
        return self.medians()


def report(name: str, medians: dict[str, float]) -> float:
    ratio = medians["move"] / medians["trivial"]
    print(f"{name}: move {medians['move']:.2f} ms, trivial {medians['trivial']:.2f}, {ratio=:.2f}")
    return ratio


def multiply(site: Site, first: int, last: int) -> int:
    """Stores more hands, and says how many there then are."""
    for table, changes in _CHANGES.items():
        key = "hand_id" if table == "play_move" else "id"
        site.query(_COPY.format(table=table, key=key, changes=changes, first=first, last=last))
    site.query("VACUUM ANALYZE")
    return int(site.query("SELECT count(*) FROM play_hand")[0][0])


def beside_five_experts(site: Site, player: Player, moves: int) -> dict[str, float]:
    """The other table's person moves the moment that the Experts have answered."""
    busy, done = Player(site, rules="classic", players="6", opponent="expert"), threading.Event()

    def keep_them_thinking() -> None:
        while not done.is_set():
            if busy.screen.phase == "over":
                busy.act("next")
            else:
                busy.act("move", move="draw stock")
                busy.act(
                    "move", move="discard " + busy.screen.find(r'drawn[^"]*" data-card="(\w\w)')
                )

    thread = threading.Thread(target=keep_them_thinking)
    thread.start()
    try:
        return player.play(moves)
    finally:
        done.set()
        thread.join()
        print(f"a round of five Experts: {statistics.median(busy.times['move'][1::2]):.0f} ms")


def move_times(bot: str, rules_id: str, players: int) -> list[float]:
    rules, rng, times = RULESETS[rules_id], random.Random(2026), []
    for _ in range(20):
        state = rules.deal(shuffled(rules, players, rng), players)
        while not state.result:
            view, began = view_of(state, state.to_move), time.perf_counter()
            state = state.apply(BOTS[bot].play(view))
            times.append(1000 * (time.perf_counter() - began))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description="Times a move beside a trivial view.")
    parser.add_argument("--moves", type=int, default=1500, help="in each round")
    count = parser.parse_args().moves
    if count < 100:
        parser.error("--moves must be 100 or more")
    with hosted_site() as (site, _, _):
        player = Player(site)
        player.play(count)
        print(f"largest swap: {max(player.sizes['move']):,} bytes")
        few = multiply(site, 1, 100)
        before = report(f"{few:,} hands stored", ordinary := player.play(count))
        many = multiply(site, 101, 600)
        after = report(f"{many:,} hands stored", player.play(count))
        sizes = (site.query(f"SELECT pg_total_relation_size('{name}')")[0][0] for name in _CHANGES)
        [(moves,)] = site.query("SELECT count(*) FROM play_move")
        print(f"{sum(sizes) / many:,.0f} bytes and {moves / many:.1f} moves a hand, with indexes")
        report("beside five Experts", beside_five_experts(site, player, count // 5))

    slowest = 0.0
    for rules_id, players in (("arcade", 2), ("gin", 2), ("classic", 2), ("classic", 6)):
        cuts = statistics.quantiles(move_times("expert", rules_id, players), n=20)
        slowest = max(slowest, ratio := cuts[9] / ordinary["move"])
        print(
            f"Expert, {rules_id} for {players}: median {cuts[9]:.1f} ms, p95 {cuts[18]:.1f}, "
            f"{ratio:.2f} move requests"
        )
    met = before <= MAX_RATIO and after / before <= MAX_GROWTH and slowest <= MAX_EXPERT_RATIO
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
