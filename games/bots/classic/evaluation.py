"""The Expert's judgement: the worth in points of each move from one position."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import Layout, goes_out, layouts, rummy_is_on, table_of, terms_of
from games.bots.classic.memory import Memory
from games.bots.classic.odds import Danger, Weights, chance
from games.bots.classic.stakes import Stakes
from games.rules import moves
from games.rules.cards import JOKER, VALUE, Card, Cards, total
from games.rules.classic.variant import ClassicView
from games.rules.moves import Move
from games.rules.state import Phase

MAX_LAYOUTS = 16  # with more ways to lay than this, it weighs only laying nothing or all it can
DRAW_DISCARDS = 3  # the least useful cards, one of which an imagined draw replaces
LATER_POT = 0.85  # the share of today's penalties left when the hand ends in a later round
LATER_RUMMY = 1.9  # short of double, since the melds may yet have to be laid
LATER_PENALTY = 0.6  # the share of this hand's penalty left by then
LATER_PENALTY_FOR_TWO = 0.15  # A lone rival gives warning enough to lay what was held back.


@dataclass(frozen=True, slots=True)
class LayoutAndDiscard:
    """One way to finish the turn."""

    worth: float
    layout: Layout
    discard: Card


class Evaluation:
    def __init__(self, view: ClassicView, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.memory = Memory(view)
        self.stakes = Stakes(self.memory)
        self.closed = view.rules.rummy_doubles and view.to_move not in view.opened
        self.terms = terms_of(view)

    def worths(self) -> dict[Move, float]:
        if self.view.phase is Phase.DRAW:
            return self._draws()
        return {move: ending.worth for move, ending in self.endings().items()}

    def endings(self) -> dict[Move, LayoutAndDiscard]:
        """The best end of the turn that each move leads to."""
        view = self.view
        ways = layouts(view.hand, table_of(view), self.terms)
        missing = supply_terms(self.memory.supply())
        best: dict[Layout, LayoutAndDiscard] = {}
        for layout in reversed(ways[1:]):
            endings = [best[onward] for onward in layout.onward.values()]
            if len(ways) <= MAX_LAYOUTS or not endings:
                endings += self._discards(layout, missing)
            best[layout] = max(endings, key=lambda ending: ending.worth)
        return {
            **{moves.discard(end.discard): end for end in self._discards(ways[0], missing)},
            **{move: best[onward] for move, onward in ways[0].onward.items()},
        }

    def going_out(self) -> float:
        return self.stakes.winning(2 if self.closed else 1)

    def _discards(self, layout: Layout, missing: dict[Card, int]) -> Iterator[LayoutAndDiscard]:
        size = len(layout.kept) - 1
        if not size:
            yield LayoutAndDiscard(self.going_out(), layout, layout.kept[0])
            return
        finishing = FinishingChances(layout.kept, layout.table, missing, size, self.terms.ace_high)
        race = _Race(self, layout, rummy=rummy_is_on(self.view) and not layout.first)
        for card in layout.discards(self.view.taken):
            penalty = total(layout.kept) - VALUE[card]
            worth = race.worth(finishing.without(card), size, card, race.losses(penalty))
            yield LayoutAndDiscard(worth, layout, card)

    def _draws(self) -> dict[Move, float]:
        """Judges each draw by the finishing chances it leaves, the rest of the turn being alike."""
        view, table = self.view, table_of(self.view)
        hand, size = view.hand, len(view.hand)
        race = _Race(self, Layout(hand, table), rummy=self.closed)
        losses, out = race.losses(total(hand)), self.going_out()

        def worth(card: Card, finishing: float) -> float:
            # A finished hand weighs 1 by itself, so no hand below that needs trying.
            if finishing >= 1 and goes_out((*hand, card), table, self.terms):
                return out
            return race.worth(finishing, size, None, losses)

        upcard = view.pile[-1]
        waiting = FinishingChances(
            hand, table, supply_terms(self.memory.supply()), size, self.terms.ace_high
        )
        if goes_out((*hand, upcard), table, self.terms):
            taking = out
        else:
            taking = race.worth(waiting.after_drawing(upcard, hand), size, None, losses)

        drawing = FinishingChances(
            hand, table, supply_terms(self.memory.supply(drawing=True)), size, self.terms.ace_high
        )
        spare, now = _least_useful(hand, drawing), drawing.held()
        blind = sum(
            likely
            * (out if card == JOKER else worth(card, max(now, drawing.after_drawing(card, spare))))
            for card, likely in self.memory.top.items()
        )
        return {moves.DRAW_STOCK: blind, moves.DRAW_DISCARD: taking}


def _least_useful(hand: Cards, finishing: FinishingChances) -> Cards:
    return tuple(sorted(dict.fromkeys(hand), key=finishing.without, reverse=True)[:DRAW_DISCARDS])


class _Race:
    """The rest of the hand, from a turn that leaves the table as in `layout`."""

    def __init__(self, evaluation: Evaluation, layout: Layout, *, rummy: bool) -> None:
        self.weights, self.stakes = evaluation.weights, evaluation.stakes
        self.rivals = evaluation.memory.rivals
        self.danger = Danger(evaluation.memory, layout.table)
        self.threats = [self._threat(seat, None) for seat in self.rivals]
        self.prize = self.stakes.winning(LATER_POT * (LATER_RUMMY if rummy else 1))

    def _threat(self, seat: int, discard: Card | None) -> float:
        return chance(self.weights.threat, self.danger.threat_features(seat, discard))

    def losses(self, penalty: int) -> tuple[list[float], float]:
        """What it costs if each rival goes out this round, and if one does so later."""
        now = [self.stakes.losing(seat, penalty) for seat in self.rivals]
        shares = [threat**0.5 for threat in self.threats]
        left = penalty * (LATER_PENALTY if len(self.rivals) > 1 else LATER_PENALTY_FOR_TWO)
        later = sum(
            share * self.stakes.losing(seat, left, LATER_POT)
            for seat, share in zip(self.rivals, shares, strict=True)
        )
        return now, later / sum(shares)

    def worth(
        self, finishing: float, kept: int, discard: Card | None, losses: tuple[list[float], float]
    ) -> float:
        now, later = losses
        threats = self.threats
        if discard:
            if self.danger.hands_over(discard):
                return now[0]
            threats = [self._threat(self.rivals[0], discard), *threats[1:]]
        worth, going = 0.0, 1.0
        for threat, loss in zip(threats, now, strict=True):
            worth += going * threat * loss
            going *= 1 - threat
        features = self.danger.race_features(finishing, kept, discard, self.threats)
        first = chance(self.weights.race, features)
        return worth + going * (first * self.prize + (1 - first) * later)
