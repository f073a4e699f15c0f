"""How much of a hand's score was down to play, and how much to the cards."""

from collections.abc import Sequence

from games.bots.costs import SCALES
from games.bots.review import decisions
from games.rules.records import Record
from games.rules.seats import HandSeat
from games.rules.variant import Variant


def can_split(rules: Variant, players: int) -> bool:
    """Only at tables for which `benchmarks.luck` shows the split to hold."""
    return players == 2 and not rules.house_options and SCALES[rules.id].real_cost > 0


def points_lost(record: Record, seat: HandSeat) -> float:
    """As the seat's review would say."""
    return sum(each.loss for each in decisions(record, seat))


def points_from_play(rules: Variant, lost: Sequence[float], seat: int) -> float:
    """What the opponent's mistakes gave the seat, less what its own cost. The rest is the cards."""
    return SCALES[rules.id].real_cost * (lost[1 - seat] - lost[seat])
