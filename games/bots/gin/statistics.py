"""What a gin player's statistics count."""

from games.bots.statistics import Counts, Measure, Statistics, turns_taken
from games.rules.gin.state import GinState
from games.rules.results import Outcome
from games.rules.wording import gettext_noop as _


def _count(end: GinState, seat: int) -> Counts:
    if not (showdown := end.showdown):
        return {}
    is_own, is_undercut = showdown.knocker == seat, showdown.outcome is Outcome.UNDERCUT
    if showdown.outcome in (Outcome.GIN, Outcome.BIG_GIN):
        return {"gins" if is_own else "their_gins": 1}
    if not is_own:
        return {"their_knocks": 1, "undercuts_made": is_undercut}
    return {
        "knocks": 1,
        "undercuts_suffered": is_undercut,
        "knock_turns": turns_taken(end, seat),
        "knock_deadwood": showdown.laid.deadwood,
    }


STATISTICS = Statistics(
    (
        Measure("knocks", _("You knocked"), percent=True),
        Measure("their_knocks", _("They knocked"), percent=True),
        Measure("gins", _("You made gin"), percent=True),
        Measure("their_gins", _("They made gin"), percent=True),
        Measure("undercuts_made", _("Their knocks that you undercut"), "their_knocks", True),
        Measure("undercuts_suffered", _("Your knocks that were undercut"), "knocks", True),
        Measure("knock_turns", _("Turn of your knock"), "knocks"),
        Measure("knock_deadwood", _("Deadwood at your knock"), "knocks"),
    ),
    _count,
)
