"""Playing a position out, over many deals that agree with all that its mover has seen."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean, stdev

from games.bots.arena import Strategy
from games.bots.match_score import points_gained
from games.rules.cards import Card, total
from games.rules.melding.engine import MeldingView
from games.rules.moves import Action, Move
from games.rules.opening.engine import OpeningView
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.state import HandState
from games.rules.unseen import unseen_by

_WOULD_HAVE_ENDED = 10  # an opponent with no more unmelded than this would not be playing on


def _practised(cards: list[Card], shown: Sequence[Card], view: SeatView) -> None:
    """Improves the opponent's cards, which come first, as its stock draws might have."""
    other = 1 - view.to_move
    hidden = view.hand_sizes[other] - len(shown)
    draws = sum(each.seat == other and each.move.action is Action.DRAW_STOCK for each in view.log)
    for place in range(hidden, min(hidden + draws, len(cards))):
        free = [*cards[:hidden], cards[place]]
        arranged = replace(view, hand=(*shown, *free)).arrangement
        loose = [card for card in arranged.unmelded if card in free]
        worst = max(loose, key=lambda card: total([card]), default=None)
        if (
            worst
            and worst != cards[place]
            and arranged.deadwood - total([worst]) > _WOULD_HAVE_ENDED
        ):
            cards[cards.index(worst)], cards[place] = cards[place], worst


def deals(record: Record, rng: random.Random) -> Iterator[HandState]:
    """For two players. By turns the unseen cards lie anywhere, and favour the opponent."""
    state = record.final_state()
    view, unseen = view_of(state, state.to_move), unseen_by(state.to_move, record)
    shown = unseen.shown[1 - state.to_move]
    hidden = view.hand_sizes[1 - state.to_move] - len(shown)
    while True:
        yield unseen.shuffled(rng).final_state()
        cards = unseen.mixed(rng)
        # Melds that are laid make a hand no better.
        if not isinstance(view, MeldingView | OpeningView):
            _practised(cards, shown, view)
        stock = cards[hidden:]
        yield unseen.dealt_as(cards[:hidden] + rng.sample(stock, len(stock))).final_state()


def play_out(state: HandState, move: Move, policy: Strategy) -> float:
    """What the mover gains by the end of the hand, if `policy` makes every later move."""
    seat, state = state.to_move, state.apply(move)
    while not state.result:
        state = state.apply(policy(view_of(state, state.to_move)))
    return points_gained(state.rules, state.result.seat_scores(len(state.hands)), seat)


@dataclass
class Comparison:
    """How far one move fell behind another, in each deal that both were played in."""

    behind: list[float] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fmean(self.behind)

    @property
    def error(self) -> float:
        """The mean's standard error."""
        return stdev(self.behind) / sqrt(len(self.behind))

    @property
    def in_both_kinds_of_deal(self) -> float:
        return min(fmean(self.behind[::2]), fmean(self.behind[1::2]))
