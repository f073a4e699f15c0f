"""A club's usual table, in words."""

from django.utils.translation import gettext as _

from games.clubs.models import Club
from games.tables.forms import CLOCKS, variant_of
from games.tables.presenters.terms import house_rules_of, length_in


def usual_terms(club: Club) -> str:
    usual, rules = club.usual_table, variant_of(club.usual_table)
    parts = [
        _(rules.name),
        _("%(count)d seats") % {"count": usual["players"]},
        length_in(rules, usual["target"]),
        _("%(clock)s a turn") % {"clock": CLOCKS[usual["clock"]]} if usual["clock"] else "",
        house_rules_of(rules),
    ]
    return " · ".join(filter(None, parts))
