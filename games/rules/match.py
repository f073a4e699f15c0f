"""A match: the results of its hands so far. Its variant says what they add up to."""

from dataclasses import dataclass, replace
from typing import Self

from games.rules.results import FinalScore, Outcome, Result
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat, MatchSeat
from games.rules.state import HandState
from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class MatchState:
    """Seats here are the match's. A hand numbers only those dealt in: see `dealt_in`."""

    rules: Variant
    players: int = 2
    target: int = 100
    results: tuple[Result, ...] = ()

    def after(self, result: Result) -> Self:
        return replace(self, results=(*self.results, result))

    def after_hand(self, result: Result) -> Self:
        """As `after`, for a result as the next hand gives it, in that hand's seats."""
        return self.after(self.seated(result))

    def seated(self, result: Result) -> Result:
        """The next hand's result in the match's seats. Those not dealt in score nothing."""
        seats = self.dealt_in
        if len(seats) == self.players:
            return result
        scores = dict(zip(seats, result.seat_scores(len(seats)), strict=True))
        return replace(
            result,
            winner=None if result.winner is None else seats[result.winner],
            scores=tuple(scores.get(MatchSeat(seat), 0) for seat in range(self.players)),
        )

    @property
    def dealt_in(self) -> tuple[MatchSeat, ...]:
        """For each seat of the next hand, its seat in the match."""
        return tuple(map(MatchSeat, self.rules.dealt_in(self)))

    @property
    def hand_rules(self) -> Variant:
        """The next hand's, with whatever the match so far changes in it."""
        return self.rules.with_hand_terms(self.rules.next_hand_terms(self), len(self.dealt_in))

    @property
    def hand_leader(self) -> int:
        return self.dealt_in.index(self.leader)

    @property
    def hand_scores(self) -> tuple[int, ...]:
        """The totals of those dealt in, for the next hand's views and record."""
        totals = self.scores
        return tuple(totals[seat] for seat in self.dealt_in)

    @property
    def hands_scored(self) -> int:
        return sum(result.outcome is not Outcome.VOID for result in self.results)

    @property
    def hands_left(self) -> int | None:
        """The next hand included. None if a target ends the match."""
        return max(self.rules.hands - self.hands_scored, 1) if self.rules.hands else None

    def view(self, state: HandState, hand_seat: HandSeat | None) -> SeatView:
        """A view of the next hand, with all that bots should know of the match."""
        return view_of(state, hand_seat, self.hand_scores, self.target, self.hands_left)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.totals(self)

    @property
    def side_scores(self) -> tuple[int, ...]:
        totals = self.scores
        return tuple(totals[side[0]] for side in self.rules.sides(self.players))

    @property
    def leader(self) -> int:
        """Who leads the next hand."""
        return self.rules.next_leader(self)

    @property
    def places(self) -> tuple[int, ...]:
        return self.rules.finishing_order(self)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that won. Empty until the match has ended."""
        if not self.rules.ends(self):
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def final_scores(self) -> list[FinalScore]:
        return self.rules.final_scores(self)
