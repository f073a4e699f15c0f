"""What the statistics of a Rommé or Rami player count."""

from games.bots.statistics import Counts, Measure, Statistics
from games.rules.moves import Action
from games.rules.results import Outcome
from games.rules.romme.state import RommeState
from games.rules.wording import gettext_noop as _


def _count(end: RommeState, seat: int) -> Counts:
    assert end.result
    steps = [step.action for event in end.log if event.seat == seat for step in event.move.steps]
    before_opening = steps[: steps.index(Action.MELD)] if Action.MELD in steps else None
    return {
        "whole_hands": end.result.outcome is Outcome.RUMMY and end.result.winner == seat,
        "openings": before_opening is not None,
        "opening_turns": 0 if before_opening is None else 1 + before_opening.count(Action.DISCARD),
        "swaps": steps.count(Action.SWAP),
        "paid": max(-end.result.seat_scores(len(end.hands))[seat], 0),
    }


STATISTICS = Statistics(
    (
        Measure("paid", _("Points paid a hand")),
        Measure("whole_hands", _("You went out in one turn"), percent=True),
        Measure("openings", _("You opened"), percent=True),
        Measure("opening_turns", _("The turn on which you opened"), "openings"),
        Measure("swaps", _("Jokers swapped, a hand")),
    ),
    _count,
)
