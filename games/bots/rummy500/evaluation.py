"""The Expert's judgement of a turn: points laid, the promise of the cards kept, and the gift."""

import math
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.bots import weights_files
from games.bots.meld_pairs import pairs_for
from games.bots.pile_memory import PileMemory
from games.bots.rummy500 import turns
from games.rules import moves
from games.rules.cards import JOKER, Card, Cards, faces, without
from games.rules.melding.jokers import single_layoffs
from games.rules.melding.laying import Laying
from games.rules.melding.plans import Plan
from games.rules.moves import Move
from games.rules.rummy500.variant import Rummy500View

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Weights:
    """Fitted by `training/rummy500.py`. A rate is the chance of being laid in one turn."""

    turns_at_least: float  # left to play, however few cards a rival holds
    turns_a_card: float  # and more for each card of the smallest rival hand
    base_rate: float
    rate_a_card: float  # for each other card in the hand
    unseen_out: float  # the rate from an unseen card that would make a meld, times the unseen
    pile_out: float  # and from one that lies in the pile
    joker_kept: float  # in points, beyond its own
    gift: float  # the cost of a point that the discard lets the next player lay
    gift_a_card: float  # the points that go with it, for each card in the pile
    stock_draw: float  # in points
    pile_denied: float  # for each card taken out of the rivals' reach
    going_out: float  # for each card that a rival is caught with


FEATURES = [field.name for field in fields(Weights)]


@cache
def fitted() -> Weights:
    return Weights(**weights_files.read(WEIGHTS_FILE, FEATURES))


class TurnPlan(NamedTuple):
    """One way to finish the turn."""

    worth: float
    moves: tuple[Move, ...]


class Evaluation:
    def __init__(self, view: Rummy500View, weights: Weights) -> None:
        self.view, self.weights, self.rules = view, weights, view.rules
        players = len(view.hand_sizes)
        self.twins = self.rules.decks(players) > 1
        laid = faces(card for meld in view.melds for card in meld.cards)
        self.memory = memory = PileMemory(view, laid)
        self.unseen, self.unseen_count = memory.unseen, max(memory.unseen.total(), 1)
        rivals = [size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move]
        following = (view.to_move + 1) % players
        self.shown = memory.shown[following]
        self.hidden = (view.hand_sizes[following] - len(self.shown)) / self.unseen_count
        racing = (weights.turns_at_least + weights.turns_a_card * min(rivals)) / len(rivals) ** 0.5
        self.turns_left = min(racing, view.stock_size / players * 1.5)
        self.out_bonus = weights.going_out * sum(rivals) / len(rivals)
        self.gift_share = weights.gift / len(rivals) ** 0.5

    def draws(self) -> dict[Move, float]:
        view, weights = self.view, self.weights
        # The card drawn can be the last discard, so every card now held may be laid.
        blind = self.turn(replace(view.laying, keeps_discard=False), view.pile, None, drawn=False)
        is_out = sum(len(move.cards) for move in blind.moves) == len(view.hand)
        worths = {moves.DRAW_STOCK: blind.worth + (0 if is_out else weights.stock_draw)}
        for depth in view.depths:
            laying, top = turns.after_taking(view, depth), view.pile[-1]
            taken = None if laying.owed or top in view.hand else top
            ending = self.turn(laying, view.pile[:-depth], taken)
            worths[moves.draw_deep(depth)] = ending.worth + weights.pile_denied * depth
        return worths

    def turn(
        self, laying: Laying, pile: Cards, taken: Card | None, *, drawn: bool = True
    ) -> TurnPlan:
        """The best of laying all it can, and of that with the jokers kept back."""
        search = turns.planner(laying, self.rules)
        plans = [turns.paid_up(search.best(), self.rules)]
        if out := search.way_out():
            plans.append(out)
        if JOKER in laying.held:
            thrifty = search.best(joker_cost=self.rules.values[JOKER] + self.weights.joker_kept)
            plans.append(turns.paid_up(thrifty, self.rules))
        endings = (self._ending(laying, plan, pile, taken, drawn) for plan in dict.fromkeys(plans))
        return max(endings, key=lambda ending: ending.worth)

    def _ending(
        self, start: Laying, plan: Plan, pile: Cards, taken: Card | None, drawn: bool
    ) -> TurnPlan:
        laid, held = turns.points_laid(start, plan.moves, self.rules), plan.end.held
        if not held:
            return TurnPlan(laid + self.out_bonus, plan.moves)
        if not drawn:
            return TurnPlan(laid + self.promise(held, pile), plan.moves)
        worths = self.discards(plan.end, pile, taken)
        card = max(worths, key=worths.__getitem__)
        return TurnPlan(laid + worths[card], (*plan.moves, moves.discard(card)))

    def discards(self, laying: Laying, pile: Cards, taken: Card | None) -> dict[Card, float]:
        if len(laying.held) == 1:
            return {laying.held[0]: self.out_bonus}
        fitting = {card for meld in laying.table for card in single_layoffs(meld, True)}
        return {
            card: self.promise(without(laying.held, [card]), pile)
            - self.gift_share * self._gift(card, pile, card in fitting)
            for card in turns.discards(laying.held, taken)
        }

    def promise(self, held: Cards, pile: Cards) -> float:
        """What the cards can be expected to score, for or against, by the end of the hand."""
        weights, values, time = self.weights, self.rules.values, self.turns_left
        hand, buried = set(held), set(pile)
        base, an_out = weights.base_rate + weights.rate_a_card * len(held), weights.unseen_out
        an_out /= self.unseen_count
        worth = 0.0
        for card in held:
            if card == JOKER:
                safe = 1 - math.exp(-time)
                worth += safe * (2 * values[card] + weights.joker_kept) - values[card]
                continue
            rate = base
            for one, other in pairs_for(card, True, self.twins):
                if one in hand and one != card:
                    out = other
                elif other in hand and other != card:
                    out = one
                else:
                    continue
                rate += weights.pile_out if out in buried else an_out * self.unseen[out]
            worth += values[card] * (1 - 2 * math.exp(-rate * time))
        return worth

    def _gift(self, card: Card, pile: Cards, lays_off: bool) -> float:
        """The points that the next player can expect to lay because of this discard."""
        value = self.rules.values[card]
        if card == JOKER:
            return 3 * value

        def within_reach(each: Card) -> float:
            known = each in pile or each in self.shown
            return 1.0 if known else min(self.hidden * self.unseen[each], 1.0)

        misses = math.prod(
            1 - within_reach(one) * within_reach(other)
            for one, other in pairs_for(card, True, self.twins)
        )
        meld = 3 * value + self.weights.gift_a_card * len(pile)
        return (1 - misses) * meld + misses * value * lays_off
