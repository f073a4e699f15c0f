"""Each family of games brings its own presenter. This is the one place that lists them."""

from games.rules.variant import Variant
from games.tables.presenters.families.base import Family
from games.tables.presenters.families.classic import Classic
from games.tables.presenters.families.gin import Gin

FAMILIES: dict[str, Family] = {"gin": Gin(), "classic": Classic()}


def family_of(rules: Variant) -> Family:
    return FAMILIES[rules.family]
