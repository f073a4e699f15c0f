"""A seat's view: all that pages and bots may know of a hand, built by allow-list."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from games.rules.arrangements import Arrangement
from games.rules.cards import Card, Cards, by_rank
from games.rules.moves import Move
from games.rules.seats import HandSeat
from games.rules.state import Event, HandState, Phase

if TYPE_CHECKING:
    from games.rules.variant import Variant


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView:
    seat: HandSeat | None  # None for someone watching
    hand: Cards  # by rank
    hand_sizes: tuple[int, ...]
    stock_size: int
    pile: Cards  # every card in it was once face up on top
    first_upcard: Card
    leader: int
    to_move: HandSeat
    phase: Phase
    taken: Card | None
    turns: int
    log: tuple[Event, ...]  # without the cards that others drew in private
    legal: tuple[Move, ...]  # empty unless it is this seat's move
    scores: tuple[int, ...]  # the match before this hand
    target: int
    hands_left: int | None = None  # this one included, in a match of a fixed length
    if TYPE_CHECKING:  # each family declares the field, with its own type
        rules: Variant

    @property
    def upcard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def arrangement(self) -> Arrangement:
        """The best way to meld the seat's cards."""
        return self.rules.arrange(self.hand)

    @classmethod
    def of(
        cls,
        state: HandState,
        seat: HandSeat | None,
        scores: tuple[int, ...],
        target: int,
        **more: Any,
    ) -> Self:
        """What a seat knows in any game, and `more` for the family's own fields."""
        moving = seat == state.to_move
        return cls(
            seat=seat,
            hand=() if seat is None else by_rank(state.hands[seat]),
            hand_sizes=tuple(map(len, state.hands)),
            stock_size=len(state.stock),
            pile=state.pile,
            first_upcard=state.first_upcard,
            leader=state.leader,
            to_move=state.to_move,
            phase=state.phase,
            taken=state.taken if moving else None,  # to others it would betray a twin
            turns=state.turns,
            log=tuple(
                event if event.seat == seat else event.as_others_see_it() for event in state.log
            ),
            # Sorted, so that the order in which cards were dealt leaves no trace.
            legal=tuple(sorted(state.legal_moves(), key=str)) if moving else (),
            scores=scores or (0,) * len(state.hands),
            target=target,
            **more,
        )


def view_of(
    state: HandState,
    seat: HandSeat | None,
    scores: tuple[int, ...] = (),
    target: int | None = None,
    hands_left: int | None = None,
) -> SeatView:
    view = state.rules.view(state, seat, scores, target or state.rules.targets[0])
    return replace(view, hands_left=hands_left) if hands_left else view
