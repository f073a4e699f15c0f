"""What an Indian Rummy player's statistics count."""

from games.bots.statistics import Counts, Measure, Statistics, turns_taken
from games.rules.indian.counting import MAX_COUNT
from games.rules.indian.state import IndianState
from games.rules.results import Outcome
from games.rules.wording import gettext_noop as _


def _count(end: IndianState, seat: int) -> Counts:
    if seat in end.dropped:
        return {"drops": 1}
    if not end.result or end.result.outcome is not Outcome.DECLARED:
        return {}
    if end.result.winner == seat:
        return {"declarations": 1, "declaring_turns": turns_taken(end, seat)}
    paid = end.payments[seat].pays
    return {"caught": 1, "paid": paid, "full_counts": paid == MAX_COUNT}


STATISTICS = Statistics(
    (
        Measure("declarations", _("You declared"), percent=True),
        Measure("declaring_turns", _("Turn of your declaration"), "declarations"),
        Measure("drops", _("You dropped"), percent=True),
        Measure("paid", _("Points paid when caught"), "caught"),
        Measure("full_counts", _("You paid the full 80"), percent=True),
    ),
    _count,
)
