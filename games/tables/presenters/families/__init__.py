"""Each family of games brings its own presenter. This is the one place that lists them."""

from games.rules.variant import Variant
from games.tables.presenters.families.base import Family
from games.tables.presenters.families.canasta import Canasta
from games.tables.presenters.families.classic import Classic
from games.tables.presenters.families.gin import Gin
from games.tables.presenters.families.indian import Indian
from games.tables.presenters.families.romme import Romme
from games.tables.presenters.families.rummy500 import Rummy500

FAMILIES: dict[str, Family] = {
    "gin": Gin(),
    "classic": Classic(),
    "rummy500": Rummy500(),
    "indian": Indian(),
    "romme": Romme(),
    "canasta": Canasta(),
}


def family_of(rules: Variant) -> Family:
    return FAMILIES[rules.family]
