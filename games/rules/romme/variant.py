"""The terms of Rommé and Rami, their match, and what a seat sees."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from games.rules.arrangements import Arrangement
from games.rules.cards import DECK, JOKER, Cards, faces, without
from games.rules.moves import Move, discard
from games.rules.opening.engine import OpeningRules, OpeningView
from games.rules.options import HANDS, Option
from games.rules.romme import melds, search
from games.rules.romme.draft import RommeDraft
from games.rules.romme.state import RommeState
from games.rules.seats import HandSeat
from games.rules.state import Phase
from games.rules.variant import Variant
from games.rules.wording import ENGLISH, Translator
from games.rules.wording import gettext_noop as _

if TYPE_CHECKING:
    from games.rules.match import MatchState

MOST_PAID = 500
_FIRST_MELDS = {
    51: _("open with 51"),
    40: _("open with 40"),
    30: _("open with 30"),
    0: _("open with any meld"),
}
_FREE_DISCARD = Option(
    "free_discard",
    _("Taking the top discard"),
    {False: _("the top discard must be laid"), True: _("the top discard may be kept")},
)
_LENGTH = replace(
    HANDS,
    phrases={
        **{n: HANDS.phrases[n] for n in (4, 1, 2, 3, 5, 6, 10)},
        0: _("until someone has paid 500"),
    },
)


def first_meld_option(*values: int) -> Option:
    return Option("first_meld", _("The first meld"), {n: _FIRST_MELDS[n] for n in values})


@dataclass(frozen=True, slots=True, kw_only=True)
class RommeView(OpeningView):
    rules: "RommeRules"
    turnovers: int

    @property
    def draft(self) -> RommeDraft:
        return self.rules.draft(self.to_move if self.seat is None else self.seat, self.hand, self)

    @property
    def opened(self) -> frozenset[int]:
        return frozenset(meld.owner for meld in self.melds)

    def _outlay(self, move: Move) -> tuple[int, ...]:
        return move.played.count(JOKER), -len(move.played)


@dataclass(frozen=True, slots=True, kw_only=True)
class RommeRules(OpeningRules):
    id: str
    name: str
    about: str = ""
    picture: str = ""
    at_home_in: str = ""
    whole_hand: str  # what going out in the turn of opening is called
    table_sizes: tuple[int, ...]  # type: ignore[misc]
    jokers_a_deck: int
    first_melds: Option
    first_meld: int
    one_joker: bool = False  # to a meld
    needs_clean_run: bool = False  # to open
    unopened_pays: int | None = None  # in place of the cards held
    free_discard: bool = False
    hands: int = 4  # 0 plays on until someone has paid 500

    family: ClassVar[str] = "romme"
    losers_pay: ClassVar[bool] = True
    lowest_wins: ClassVar[bool] = True

    @property
    def targets(self) -> tuple[int, ...]:
        return (MOST_PAID,)

    @property
    def choices(self) -> tuple[Option, ...]:
        return self.first_melds, _FREE_DISCARD, _LENGTH

    def hand_size(self, players: int) -> int:
        return 13

    def all_cards(self, players: int) -> Cards:
        return (DECK + (JOKER,) * self.jokers_a_deck) * 2

    def points(self, held: Cards) -> int:
        return melds.points(held)

    def payment(self, held: Cards, *, is_open: bool) -> int:
        return self.points(held) if is_open or not self.unopened_pays else self.unopened_pays

    def draft(self, seat: int, held: Cards, table: RommeState | RommeView) -> RommeDraft:
        return RommeDraft(
            rules=self,
            seat=seat,
            held=held,
            melds=table.melds,
            pile=table.pile,
            has_drawn=table.phase is not Phase.DRAW,
            is_open=any(meld.owner == seat for meld in table.melds),
            minimum=self.first_meld,
        )

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> RommeState:
        return RommeState.dealt(self, deck, players, leader)

    def view(
        self, state: RommeState, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> RommeView:
        table = {"melds": state.melds, "turnovers": state.turnovers}
        return RommeView.of(state, seat, scores, target, rules=self, **table)

    def shows_hand(self, move: Move) -> bool:
        return move == discard(JOKER)

    def arrange(self, held: Cards) -> Arrangement:
        found = tuple(map(faces, search.fullest(held, self.one_joker)))
        return Arrangement(found, without(held, sum(found, ())))

    def match_phrase(self, target: int, words: Translator = ENGLISH) -> str:
        if self.hands:
            return Variant.match_phrase(self, target, words)
        return _LENGTH.phrase(0, words)

    def is_full_match(self, target: int) -> bool:
        return not 0 < self.hands < 4

    def totals(self, match: "MatchState") -> tuple[int, ...]:
        """What each has paid."""
        hands = [result.seat_scores(match.players) for result in match.results]
        return tuple(sum(max(-hand[seat], 0) for hand in hands) for seat in range(match.players))

    def ends(self, match: "MatchState") -> bool:
        paid = match.scores
        reached = match.hands_scored >= self.hands if self.hands else max(paid) >= match.target
        return reached and paid.count(min(paid)) == 1

    def finishing_order(self, match: "MatchState") -> tuple[int, ...]:
        paid = match.scores
        return tuple(1 + sum(other < own for other in paid) for own in paid)
