"""What a Classic player's statistics count."""

from games.bots.statistics import Counts, Measure, Statistics, turns_taken
from games.rules.classic.state import ClassicState
from games.rules.results import Outcome
from games.rules.wording import gettext_noop as _


def _count(end: ClassicState, seat: int) -> Counts:
    if not end.result or end.result.winner is None:
        return {}
    is_rummy = end.result.outcome is Outcome.RUMMY
    if end.result.winner == seat:
        return {"outs": 1, "rummies": is_rummy, "out_turns": turns_taken(end, seat)}
    return {"caught": 1, "their_rummies": is_rummy, "held": end.penalties[seat]}


STATISTICS = Statistics(
    (
        Measure("rummies", _("You went Rummy"), percent=True),
        Measure("their_rummies", _("Someone else went Rummy"), percent=True),
        Measure("out_turns", _("Turn of going out"), "outs"),
        Measure("held", _("Points held when caught"), "caught"),
    ),
    _count,
)
