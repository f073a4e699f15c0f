"""What can differ between gin games, and what a seat sees of one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from games.rules.arrangements import Arrangement
from games.rules.cards import Cards
from games.rules.gin import options
from games.rules.gin.melds import best_arrangement
from games.rules.gin.state import GinState, multiplier
from games.rules.options import HANDS, Option
from games.rules.results import FinalScore
from games.rules.seat_view import SeatView
from games.rules.seats import HandSeat
from games.rules.variant import Variant

if TYPE_CHECKING:
    from games.rules.match import MatchState

GAME_BONUS = 100
HAND_BONUS = 25


@dataclass(frozen=True, slots=True, kw_only=True)
class GinView(SeatView):
    rules: "GinRules"
    knock_limit: int
    multiplier: int


@dataclass(frozen=True, slots=True)
class GinRules(Variant):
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
    about: str = ""
    picture: str = ""
    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin: bool = True
    knock_limit: int = 10  # unless the upcard sets it
    spades_double: bool = True  # where the upcard sets the stakes
    hands: int | None = None
    hand_bonus: int = HAND_BONUS

    family: ClassVar[str] = "gin"
    table_sizes: ClassVar[tuple[int, ...]] = (2,)

    @property
    def targets(self) -> tuple[int, ...]:
        return (100, 50, 150, 250, 500) if self.knocks_by_discarding else (100,)

    @property
    def choices(self) -> tuple[Option, ...]:
        if not self.knocks_by_discarding:
            return ()
        stakes = options.SPADES_DOUBLE if self.upcard_sets_stakes else options.KNOCK_LIMIT
        bonuses = options.GIN_BONUS, options.UNDERCUT_BONUS, options.BIG_GIN
        return (*bonuses, stakes, HANDS, options.HAND_BONUS)

    def decks(self, players: int) -> int:
        return 1

    def hand_size(self, players: int) -> int:
        return 10

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> GinState:
        return GinState.dealt(self, deck, players, leader)

    def view(
        self, state: GinState, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> GinView:
        stakes = {
            "knock_limit": state.knock_limit,
            "multiplier": multiplier(self, state.first_upcard),
        }
        return GinView.of(state, seat, scores, target, rules=self, **stakes)

    def arrange(self, held: Cards) -> Arrangement:
        return best_arrangement(held, self)

    def final_scores(self, match: "MatchState") -> list[FinalScore]:
        if not self.has_match_bonuses:
            return Variant.final_scores(self, match)
        won = [sum(result.winner == seat for result in match.results) for seat in (0, 1)]
        game_bonus = GAME_BONUS if all(won) else 2 * GAME_BONUS
        return [
            FinalScore(
                score, game_bonus if seat in match.winners else 0, self.hand_bonus * won[seat]
            )
            for seat, score in enumerate(match.scores)
        ]
