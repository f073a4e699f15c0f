"""The four rule sets. An id is permanent: different rules get a new one."""

from dataclasses import dataclass, replace
from typing import ClassVar

MAX_TURNS = 300


@dataclass(frozen=True, slots=True)
class GinRules:
    id: str
    name: str
    longest_run: int
    offers_first_upcard: bool
    knocks_by_discarding: bool
    # False: after a plain knock every card that the defender holds counts, melded or not.
    defender_melds: bool
    # False: the hand is void when two cards are left in the stock.
    turns_pile_over: bool
    upcard_sets_stakes: bool
    has_match_bonuses: bool

    table_sizes: ClassVar[tuple[int, ...]] = (2,)
    targets: ClassVar[tuple[int, ...]] = (100,)

    def decks(self, players: int) -> int:
        return 1

    def hand_size(self, players: int) -> int:
        return 10


@dataclass(frozen=True, slots=True)
class ClassicRules:
    id: str
    name: str

    table_sizes: ClassVar[tuple[int, ...]] = (2, 3, 4, 5, 6)
    targets: ClassVar[tuple[int, ...]] = (100, 500)

    def decks(self, players: int) -> int:
        return 1 if players <= 4 else 2

    def hand_size(self, players: int) -> int:
        return 10 if players == 2 else 7 if players <= 4 else 6


Rules = GinRules | ClassicRules

ARCADE = GinRules(
    id="arcade",
    name="Arcade Gin",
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
    name="Gin Rummy",
    longest_run=13,
    offers_first_upcard=True,
    knocks_by_discarding=True,
    defender_melds=True,
    turns_pile_over=False,
    upcard_sets_stakes=False,
    has_match_bonuses=True,
)
OKLAHOMA = replace(GIN, id="oklahoma", name="Oklahoma Gin", upcard_sets_stakes=True)
CLASSIC = ClassicRules(id="classic", name="Classic Rummy")

RULESETS: dict[str, Rules] = {rules.id: rules for rules in (ARCADE, GIN, OKLAHOMA, CLASSIC)}
