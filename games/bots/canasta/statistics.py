"""What a Canasta player's statistics count."""

from games.bots.statistics import Counts, Measure, Statistics
from games.rules.canasta.melds import points
from games.rules.canasta.state import CanastaState
from games.rules.moves import Action
from games.rules.wording import gettext_noop as _


def _count(end: CanastaState, seat: int) -> Counts:
    tally = end.tally(seat % 2)
    piles = [e for e in end.log if e.seat == seat and e.move.action is Action.DRAW_DISCARD]
    return {
        "outs": not end.hands[seat],
        "canastas": tally.natural + tally.mixed,
        "naturals": tally.natural,
        "held": points(end.hands[seat]),
        "piles": len(piles),
        "cards_taken": sum(len(event.taken) for event in piles),
    }


STATISTICS = Statistics(
    (
        Measure("outs", _("You went out"), percent=True),
        Measure("canastas", _("Your side's canastas, a hand")),
        Measure("naturals", _("Canastas that were natural"), "canastas", percent=True),
        Measure("held", _("Points left in your hand")),
        Measure("piles", _("Piles taken, a hand")),
        Measure("cards_taken", _("Cards in such a pile"), "piles"),
    ),
    _count,
)
