"""A match's terms in words, and the way to the rules that they make."""

from django.urls import reverse
from django.utils import translation

from games.play.models import Match
from games.rules.options import as_text
from games.rules.variant import Variant


def length_of(match: Match) -> str:
    return match.rules.match_phrase(match.target, translation)


def house_rules_of(rules: Variant) -> str:
    return " · ".join(rules.summary(translation))


def rules_url(match: Match) -> str:
    rules = match.rules
    query = {name: as_text(value) for name, value in rules.options.items()}
    if match.target != rules.targets[0]:
        query["target"] = str(match.target)
    return reverse("rules", args=[rules.id], query=query)
