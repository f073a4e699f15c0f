"""A match's terms in words, and the way to the rules that they make."""

from django.urls import reverse
from django.utils import translation

from games.play.models import DAY, Match
from games.rules.options import as_text
from games.rules.variant import Variant


def length_in(rules: Variant, target: int) -> str:
    return rules.match_phrase(target, translation)


def length_of(match: Match) -> str:
    return length_in(match.rules, match.target)


def clock_of(match: Match) -> str:
    if not match.clock:
        return translation.gettext("no clock")
    if not match.over_days:
        return translation.gettext("%(seconds)d seconds a turn") % {"seconds": match.clock}
    days = match.clock // DAY
    return translation.ngettext("%(days)d day a turn", "%(days)d days a turn", days) % {
        "days": days
    }


def house_rules_of(rules: Variant) -> str:
    return " · ".join(rules.summary(translation))


def rules_url(match: Match) -> str:
    rules = match.rules
    query = {name: as_text(value) for name, value in rules.options.items()}
    if match.target != rules.targets[0]:
        query["target"] = str(match.target)
    return reverse("rules", args=[rules.id], query=query)
