"""The house rules of Classic Rummy, some of which Rummy 500 shares."""

from games.rules.options import Option
from games.rules.wording import gettext_noop as _

CARDS = Option(
    "cards",
    _("Cards dealt"),
    {None: _("the usual deal"), 7: _("7 cards each"), 10: _("10 cards each")},
)
JOKERS = Option("jokers", _("Jokers"), {False: _("no jokers"), True: _("with jokers")})
ACE_HIGH = Option(
    "ace_high", _("Aces in runs"), {True: _("aces high or low"), False: _("aces low only")}
)
LAST_DISCARD = Option(
    "last_discard",
    _("Going out"),
    {True: _("going out takes a discard"), False: _("no discard needed to go out")},
)
MELD_FIRST = Option(
    "meld_first",
    _("Laying off"),
    {False: _("lay off at any time"), True: _("meld before laying off")},
)
RUMMY_DOUBLES = Option(
    "rummy_doubles",
    _("Going out in one turn"),
    {True: _("Rummy doubles"), False: _("Rummy doesn't double")},
)
