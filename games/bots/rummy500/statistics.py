"""What a Rummy 500 player's statistics count."""

from games.bots.statistics import Counts, Measure, Statistics
from games.rules.rummy500.state import Rummy500State
from games.rules.wording import gettext_noop as _


def _count(end: Rummy500State, seat: int) -> Counts:
    depths = [each.move.depth for each in end.log if each.seat == seat and each.move.depth > 1]
    return {
        "outs": not end.hands[seat],
        "laid": end.tallies[seat].laid,
        "held": end.tallies[seat].held,
        "deep_draws": len(depths),
        "cards_taken": sum(depths),
    }


STATISTICS = Statistics(
    (
        Measure("outs", _("You went out"), percent=True),
        Measure("laid", _("Points laid a hand")),
        Measure("held", _("Points left in your hand")),
        Measure("deep_draws", _("Draws from deep in the pile, a hand")),
        Measure("cards_taken", _("Cards taken in such a draw"), "deep_draws"),
    ),
    _count,
)
