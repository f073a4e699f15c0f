"""Canasta's terms, and what a seat sees of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from games.rules.arrangements import Arrangement
from games.rules.canasta import melds
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.scoring import MINIMUMS, Tally, minimum_at
from games.rules.canasta.state import CanastaState
from games.rules.cards import DECK, JOKER, Card, Cards
from games.rules.errors import Malformed
from games.rules.moves import Move
from games.rules.opening.engine import OpeningRules, OpeningView
from games.rules.options import HANDS, Option
from games.rules.seats import HandSeat
from games.rules.state import Phase
from games.rules.wording import gettext_noop as _

if TYPE_CHECKING:
    from games.rules.match import MatchState

_CHOICES = (
    Option(
        "canastas",
        _("Canastas to go out"),
        {
            None: _("one canasta with partners, two without"),
            1: _("one canasta to go out"),
            2: _("two canastas to go out"),
        },
    ),
    Option(
        "draws",
        _("Drawing from the stock"),
        {
            None: _("one card with partners, two without"),
            1: _("draw one card"),
            2: _("draw two cards"),
        },
    ),
    Option(
        "always_frozen",
        _("Freezing the pile"),
        {False: _("a wild card freezes the pile"), True: _("the pile is always frozen")},
    ),
    Option(
        "closed_canastas",
        _("Taking the pile onto a canasta"),
        {False: _("a canasta can take the pile"), True: _("a canasta cannot take the pile")},
    ),
    HANDS,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class CanastaView(OpeningView):
    rules: "CanastaRules"
    red_threes: tuple[Cards, ...]  # by side: the even seats', and then the odd seats'
    minimums: tuple[int, ...]

    @property
    def draft(self) -> CanastaDraft:
        seat = self.to_move if self.seat is None else self.seat
        return self.rules.draft(seat, self.hand, len(self.hand_sizes), self)

    def tally(self, side: int) -> Tally:
        """Of what lies on the table."""
        laid = tuple(meld.cards for meld in self.melds if meld.owner % 2 == side)
        return Tally(laid, len(self.red_threes[side]))

    def _outlay(self, move: Move) -> tuple[int, ...]:
        return melds.wilds_in(move.played), len(move.played)


@dataclass(frozen=True, slots=True)
class CanastaRules(OpeningRules):
    id: str
    name: str
    about: str = ""
    picture: str = ""
    canastas: int | None = None
    draws: int | None = None
    always_frozen: bool = False
    closed_canastas: bool = False
    hands: int | None = None
    minimums: tuple[int, ...] = (50, 50)

    family: ClassVar[str] = "canasta"
    table_sizes: ClassVar[tuple[int, ...]] = (2, 4)
    never_held: ClassVar[frozenset[Card]] = melds.RED_THREES

    @property
    def targets(self) -> tuple[int, ...]:
        return (5000, 2500)

    @property
    def choices(self) -> tuple[Option, ...]:
        return _CHOICES

    @property
    def hand_terms(self) -> dict[str, Any]:
        return {"minimums": list(self.minimums)}

    def next_hand_terms(self, match: "MatchState") -> dict[str, Any]:
        return {"minimums": [minimum_at(total) for total in match.side_scores]}

    def with_hand_terms(self, given: Mapping[str, Any], players: int) -> Self:
        match given.get("minimums"):
            case [int(one), int(other)] if one in MINIMUMS and other in MINIMUMS:
                return replace(self, minimums=(one, other))
        raise Malformed('"minimums" must list 15, 50, 90 or 120 for each of the two sides.')

    def seen_from(self, seat: int) -> Self:
        return replace(self, minimums=self.minimums[::-1]) if seat % 2 else self

    @property
    def short_match(self) -> Self:
        return self.with_options({HANDS.name: 2})

    def sides(self, players: int) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(range(side, players, 2)) for side in (0, 1))

    def hand_size(self, players: int) -> int:
        return 15 if players == 2 else 11

    def draws_at(self, players: int) -> int:
        return self.draws or (2 if players == 2 else 1)

    def canastas_at(self, players: int) -> int:
        return self.canastas or (2 if players == 2 else 1)

    def freezes(self, pile: Cards) -> bool:
        """Whether that pile is frozen even against a side that has melded."""
        return self.always_frozen or not melds.FREEZING.isdisjoint(pile)

    def all_cards(self, players: int) -> Cards:
        return (*DECK, JOKER, JOKER) * 2

    def points(self, held: Cards) -> int:
        return melds.points(held)

    def draft(
        self, seat: int, held: Cards, players: int, table: CanastaState | CanastaView
    ) -> CanastaDraft:
        return CanastaDraft(
            rules=self,
            seat=seat,
            held=held,
            melds=table.melds,
            pile=table.pile,
            has_drawn=table.phase is not Phase.DRAW,
            is_open=any(meld.owner % 2 == seat % 2 for meld in table.melds),
            minimum=self.minimums[seat % 2],
            needed=self.canastas_at(players),
        )

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> CanastaState:
        return CanastaState.dealt(self, deck, players, leader).ready()

    def view(
        self, state: CanastaState, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> CanastaView:
        table = {"melds": state.melds, "red_threes": state.red_threes, "minimums": self.minimums}
        return CanastaView.of(state, seat, scores, target, rules=self, **table)

    def arrange(self, held: Cards) -> Arrangement:
        """Each rank that is a meld with no wild card."""
        ranks, wilds = melds.by_kind(held)
        sets = tuple(cards for rank, cards in ranks.items() if len(cards) >= 3 and rank != "3")
        return Arrangement(sets, sum((each for each in ranks.values() if each not in sets), wilds))
