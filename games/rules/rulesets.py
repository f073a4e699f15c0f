"""Every game that can be played."""

from dataclasses import replace

from games.rules.classic.variant import ClassicRules
from games.rules.gin.variant import GinRules
from games.rules.indian.variant import IndianRules
from games.rules.rummy500.variant import Rummy500Rules
from games.rules.variant import Variant
from games.rules.wording import gettext_noop

ARCADE = GinRules(
    id="arcade",
    picture="7C 7D 7S",
    name=gettext_noop("Arcade Gin"),
    about=gettext_noop(
        "A quick gin for two. Make sets and runs, and end the hand before your opponent does."
    ),
    longest_run=4,
    offers_first_upcard=False,
    knocks_by_discarding=False,
    defender_melds=False,
    turns_pile_over=True,
    upcard_sets_stakes=False,
    has_match_bonuses=False,
)
GIN = GinRules(
    id="gin",
    picture="9H TH JH",
    name=gettext_noop("Gin Rummy"),
    about=gettext_noop("The standard gin for two, with its bonuses."),
    longest_run=13,
    offers_first_upcard=True,
    knocks_by_discarding=True,
    defender_melds=True,
    turns_pile_over=False,
    upcard_sets_stakes=False,
    has_match_bonuses=True,
)
OKLAHOMA = replace(
    GIN,
    id="oklahoma",
    picture="4S 5S 6S",
    name=gettext_noop("Oklahoma Gin"),
    about=gettext_noop("Gin where the first face-up card sets the stakes of each hand."),
    upcard_sets_stakes=True,
)
CLASSIC = ClassicRules(
    id="classic",
    picture="2D 3D 4D",
    name=gettext_noop("Classic Rummy"),
    about=gettext_noop("Two to six players lay melds face up and race to go out."),
)
RUMMY500 = Rummy500Rules(
    id="rummy500",
    picture="AS AH AC",
    name=gettext_noop("Rummy 500"),
    about=gettext_noop(
        "Take as much of the discard pile as you like, and score every card that you lay."
    ),
)
INDIAN = IndianRules(
    id="indian",
    picture="QC JK AC",
    name=gettext_noop("Indian Rummy"),
    about=gettext_noop(
        "Thirteen cards and wild jokers: make two sequences, one pure, and declare."
    ),
)

RULESETS: dict[str, Variant] = {
    rules.id: rules for rules in (ARCADE, GIN, OKLAHOMA, CLASSIC, RUMMY500, INDIAN)
}
