"""What a table of Gin or Oklahoma may choose."""

from games.rules.options import Option
from games.rules.wording import gettext_noop as _

GIN_BONUS = Option("gin_bonus", _("Gin bonus"), {25: _("gin pays 25"), 20: _("gin pays 20")})
UNDERCUT_BONUS = Option(
    "undercut_bonus",
    _("Undercut bonus"),
    {25: _("an undercut pays 25"), 10: _("an undercut pays 10"), 20: _("an undercut pays 20")},
)
BIG_GIN = Option("big_gin", _("Big gin"), {True: _("big gin allowed"), False: _("no big gin")})
KNOCK_LIMIT = Option(
    "knock_limit",
    _("Knock limit"),
    {10: _("knock with 10 or less"), 5: _("knock with 5 or less"), 0: _("straight gin")},
)
SPADES_DOUBLE = Option(
    "spades_double",
    _("A spade as the first upcard"),
    {True: _("spades double"), False: _("spades don't double")},
)
HAND_BONUS = Option(
    "hand_bonus",
    _("Bonus for each hand won"),
    {25: _("25 for each hand won"), 20: _("20 for each hand won")},
    match_choice=True,
)
