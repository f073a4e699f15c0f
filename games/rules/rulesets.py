"""Every game that can be played."""

from dataclasses import replace
from typing import NamedTuple

from games.rules.canasta.variant import CanastaRules
from games.rules.classic.variant import ClassicRules
from games.rules.gin.variant import GinRules
from games.rules.indian.variant import IndianRules
from games.rules.romme.variant import RommeRules, first_meld_option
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

ROMME = RommeRules(
    id="romme",
    picture="JH JK KH",
    name=gettext_noop("Rommé"),
    about=gettext_noop("Germany's rummy: two decks, six jokers, and 40 points to open."),
    at_home_in="de",
    whole_hand=gettext_noop("Hand-Rommé"),
    table_sizes=(2, 3, 4, 5, 6),
    jokers_a_deck=3,
    first_melds=first_meld_option(40, 30, 0),
    first_meld=40,
)
RAMI = replace(
    ROMME,
    id="rami",
    picture="QS KS AS",
    name=gettext_noop("Rami"),
    about=gettext_noop("France's rummy: open with 51 points and a run that has no joker."),
    at_home_in="fr",
    whole_hand=gettext_noop("Rami sec"),
    table_sizes=(2, 3, 4, 5),
    jokers_a_deck=2,
    first_melds=first_meld_option(51, 30),
    first_meld=51,
    one_joker=True,
    needs_clean_run=True,
    unopened_pays=100,
)
CANASTA = CanastaRules(
    id="canasta",
    picture="KD KH 2C",
    name=gettext_noop("Canasta"),
    about=gettext_noop("With a partner or alone, build melds of seven and fight for the pile."),
)


class Group(NamedTuple):
    """Games that are alike, with a line by which a newcomer can tell the one that they know."""

    name: str
    about: str
    games: tuple[Variant, ...]


GROUPS = (
    Group(
        gettext_noop("Gin"),
        gettext_noop("Two players, ten cards, and nothing is laid until someone knocks."),
        (ARCADE, GIN, OKLAHOMA),
    ),
    Group(
        gettext_noop("Rummy"),
        gettext_noop("Sets and runs for two to six, as played in Britain, America and India."),
        (CLASSIC, RUMMY500, INDIAN),
    ),
    Group(
        gettext_noop("With a first meld"),
        gettext_noop("Two decks with jokers, and your first meld must be worth enough points."),
        (ROMME, RAMI, CANASTA),
    ),
)
RULESETS: dict[str, Variant] = {rules.id: rules for group in GROUPS for rules in group.games}
