"""Swiss pairing, as a maximum-weight matching."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import rustworkx

BYE = -1  # the id of a player who makes an odd field even

# Each cost outweighs any sum of those below it.
_LOT, _SAME_LEAD, _A_POINT_APART, _THIRD_LEAD = 8, 2_000, 500_000, 1_500_000
_ABSENT_BYE = 10**11
_WORTH = 10**12
_TRIES = 20

Pair = tuple[int, int]


@dataclass(frozen=True)
class Contender:
    id: int
    score: float = 0
    met: frozenset[int] = frozenset()  # with BYE, after one
    leads: int = 0  # how many more times they have led than followed
    led_last: bool = False
    absence: int = 0  # 1 if they seem to be away from the site, and 2 after a forfeit


def most_rounds(players: int) -> int:
    return players - 1 + players % 2


def _cost(one: Contender, other: Contender) -> int:
    cost = round(_A_POINT_APART * (one.score - other.score) ** 2)
    if BYE in (one.id, other.id):
        cost += _ABSENT_BYE * (one.absence + other.absence)
    if one.leads * other.leads > 0:  # both are due the same side, and one must go without
        cost += _SAME_LEAD if min(abs(one.leads), abs(other.leads)) == 1 else _THIRD_LEAD
    return cost


def _matching(field: Sequence[int], weights: Mapping[Pair, int]) -> set[Pair] | None:
    """The heaviest that leaves nobody out, if there is one."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = dict(zip(field, graph.add_nodes_from(field), strict=True))
    graph.add_edges_from([(node[a], node[b], weight) for (a, b), weight in weights.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = {(min(field[a], field[b]), max(field[a], field[b])) for a, b in found}
    return pairs if 2 * len(pairs) == len(field) else None


def _allows(rounds: int, field: Sequence[int], unmet: set[Pair], rng: random.Random) -> bool:
    """Whether some pairings drawn by lot fill so many more rounds."""
    for _ in range(_TRIES):
        left, filled = set(unmet), 0
        while filled < rounds:
            if not (pairs := _matching(field, {each: rng.randrange(99) for each in sorted(left)})):
                break
            left, filled = left - pairs, filled + 1
        else:
            return True
    return False


def _leader_first(one: Contender, other: Contender, rng: random.Random) -> Pair:
    first, second = sorted(
        (one, other), key=lambda each: (each.id == BYE, each.leads, each.led_last, rng.random())
    )
    return first.id, second.id


def pair(players: Sequence[Contender], rounds_after: int, rng: random.Random) -> list[Pair] | None:
    """Each pair with its leader first, and a bye as (id, BYE). None if someone has nobody left."""
    if len(players) < 2:
        return None
    lowest = min(each.score for each in players)
    everyone = [*players, *[Contender(BYE, lowest - 1)] * (len(players) % 2)]
    by_id = {each.id: each for each in sorted(everyone, key=lambda each: each.id)}
    field = list(by_id)
    weights = {
        (one.id, other.id): _WORTH - _cost(one, other) - rng.randrange(_LOT)
        for one, other in combinations(by_id.values(), 2)
        if one.id not in other.met
    }
    if not (best := _matching(field, weights)):
        return None
    # While everyone has half of the field left to meet, there is always a way to pair it.
    if max(len(each.met) for each in players) + rounds_after >= len(field) / 2:
        best = _sparing(best, field, weights, rounds_after, rng)
    return [_leader_first(by_id[one], by_id[other], rng) for one, other in sorted(best)]


def _sparing(
    best: set[Pair], field: list[int], weights: dict[Pair, int], rounds: int, rng: random.Random
) -> set[Pair]:
    """In a small field the best pairing can leave none for a later round. Then the next best."""
    unmet, pairs = set(weights), best
    for _ in range(_TRIES):
        if _allows(rounds, field, unmet - pairs, rng):
            return pairs
        doubted = rng.choice(sorted(pairs))
        weights = weights | {
            doubted: weights[doubted] - (_ABSENT_BYE if BYE in doubted else 100 * _THIRD_LEAD)
        }
        pairs = _matching(field, weights) or best
    return best
