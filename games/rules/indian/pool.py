"""A Pool match: payments add up, and the last player under the limit wins."""

from typing import TYPE_CHECKING, NamedTuple

from games.rules.results import Outcome

if TYPE_CHECKING:
    from games.rules.match import MatchState

LIMITS = {"pool": 101, "pool201": 201}


class PoolScores(NamedTuple):
    paid: tuple[int, ...]
    still_in: tuple[int, ...]
    leader: int
    places: tuple[int, ...]  # by who lasted longer, then by who paid less


def pool_scores(match: "MatchState", limit: int) -> PoolScores:
    seats = range(match.players)
    paid, lasted, leader = [0] * match.players, [0] * match.players, 0
    for result in match.results:
        if result.outcome is Outcome.VOID:
            continue
        for seat, score in enumerate(result.seat_scores(match.players)):
            paid[seat] += max(-score, 0)
            lasted[seat] += paid[seat] < limit
        following = ((leader + step + 1) % match.players for step in seats)
        leader = next(seat for seat in following if paid[seat] < limit)
    merits = [(lasted[seat], -paid[seat]) for seat in seats]
    places = tuple(1 + sum(other > merit for other in merits) for merit in merits)
    return PoolScores(tuple(paid), tuple(s for s in seats if paid[s] < limit), leader, places)
