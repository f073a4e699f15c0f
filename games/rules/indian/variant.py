"""Indian Rummy's terms, its two kinds of match, and what a seat sees of it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from games.rules.cards import DECK, JOKER, Card, Cards
from games.rules.errors import IllegalMove
from games.rules.indian import pool
from games.rules.indian.counting import Grouping, HandCounter, best_grouping, lowest_count
from games.rules.indian.melds import Kind, kind_of, wild_cards
from games.rules.indian.state import IndianState
from games.rules.options import Option
from games.rules.seat_view import SeatView
from games.rules.seats import HandSeat
from games.rules.variant import Variant
from games.rules.wording import ENGLISH, Translator
from games.rules.wording import gettext_noop as _

if TYPE_CHECKING:
    from games.rules.match import MatchState

HAND_SIZE = 13
DEALS = Option(
    "deals",
    _("Match"),
    {
        2: _("2 deals"),
        1: _("1 deal"),
        3: _("3 deals"),
        6: _("6 deals"),
        "pool": _("Pool 101"),
        "pool201": _("Pool 201"),
    },
    match_choice=True,
    ends_match=True,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class IndianView(SeatView):
    rules: "IndianRules"
    cut: Card
    dropped: frozenset[int]
    drop_prices: tuple[int, ...]  # what each seat would pay to drop, or has paid
    turnovers: int

    @property
    def wild(self) -> frozenset[Card]:
        return wild_cards(self.cut)

    @property
    def drop_price(self) -> int:
        return self.drop_prices[self.to_move if self.seat is None else self.seat]

    @property
    def drop_ends_match(self) -> bool:
        """Whether paying for a drop would put the seat out of a Pool."""
        if not self.rules.is_pool or self.seat is None:
            return False
        return self.scores[self.seat] + self.drop_price >= self.rules.pool_limit

    @property
    def arrangement(self) -> Grouping:
        return best_grouping(self.hand, self.cut)

    @property
    def count(self) -> int:
        """Of the cards held, thirteen or fourteen."""
        return lowest_count(self.hand, self.cut)

    def kind_of(self, group: Cards) -> Kind:
        return kind_of(group, self.cut)

    def missing(self, discard: Card | None = None) -> IllegalMove | None:
        """What a declaration lacks after that discard, or after the best one if none is named."""
        counter = HandCounter(self.hand, self.cut)
        if discard is None and len(self.hand) > HAND_SIZE:
            discard = min((card for card in self.hand if card != self.taken), key=counter.count)
        return counter.missing(discard)


@dataclass(frozen=True, slots=True)
class IndianRules(Variant):
    id: str
    name: str
    about: str = ""
    picture: str = ""
    deals: int | str = 2

    family: ClassVar[str] = "indian"
    table_sizes: ClassVar[tuple[int, ...]] = (2, 3, 4, 5, 6)
    scores_every_seat: ClassVar[bool] = True
    losers_pay: ClassVar[bool] = True

    @property
    def targets(self) -> tuple[int, ...]:
        return (self.pool_limit,)

    @property
    def choices(self) -> tuple[Option, ...]:
        return (DEALS,)

    @property
    def is_pool(self) -> bool:
        return self.deals in pool.LIMITS

    @property
    def pool_limit(self) -> int:
        return pool.LIMITS.get(str(self.deals), pool.LIMITS["pool"])

    @property
    def hands(self) -> int | None:
        return None if self.is_pool else int(self.deals)

    def decks(self, players: int) -> int:
        return 2

    def hand_size(self, players: int) -> int:
        return HAND_SIZE

    def all_cards(self, players: int) -> Cards:
        return (*DECK, JOKER) * 2

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> IndianState:
        return IndianState.dealt(self, deck[:-1], players, leader, cut=deck[-1])

    def view(
        self, state: IndianState, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> IndianView:
        shown = {
            "cut": state.cut,
            "dropped": state.dropped,
            "drop_prices": tuple(map(state.drop_price, range(len(state.hands)))),
            "turnovers": state.turnovers,
        }
        return IndianView.of(state, seat, scores, target, rules=self, **shown)

    def arrange(self, held: Cards, cut: Card | None = None) -> Grouping:
        """A view's `arrangement` brings the cut."""
        return best_grouping(held, cut)

    def match_phrase(self, target: int, words: Translator = ENGLISH) -> str:
        if self.deals not in DEALS.values:
            return Variant.match_phrase(self, target, words)
        return DEALS.phrase(self.deals, words)

    def lasting(self, hands: int) -> "IndianRules":
        return replace(self, deals=hands)

    def dealt_in(self, match: "MatchState") -> tuple[int, ...]:
        return (
            pool.pool_scores(match, self.pool_limit).still_in
            if self.is_pool
            else Variant.dealt_in(self, match)
        )

    def totals(self, match: "MatchState") -> tuple[int, ...]:
        return (
            pool.pool_scores(match, self.pool_limit).paid
            if self.is_pool
            else Variant.totals(self, match)
        )

    def next_leader(self, match: "MatchState") -> int:
        return (
            pool.pool_scores(match, self.pool_limit).leader
            if self.is_pool
            else Variant.next_leader(self, match)
        )

    def ends(self, match: "MatchState") -> bool:
        return len(match.dealt_in) == 1 if self.is_pool else Variant.ends(self, match)

    def finishing_order(self, match: "MatchState") -> tuple[int, ...]:
        return (
            pool.pool_scores(match, self.pool_limit).places
            if self.is_pool
            else Variant.finishing_order(self, match)
        )
