"""The Expert's judgement: the points that it expects from the hand after each move."""

import math
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from games.bots import weights_files
from games.bots.classic.odds import Features, chance
from games.bots.indian import turns
from games.bots.indian.pace import PACE_FEATURES, Pace
from games.bots.indian.stakes import Stakes
from games.bots.indian.strength import Shape
from games.bots.meld_pairs import neighbours, pairs_for
from games.bots.pile_memory import PileMemory
from games.rules import moves
from games.rules.cards import Card
from games.rules.indian.counting import MAX_COUNT, HandCounter
from games.rules.indian.variant import HAND_SIZE, IndianView
from games.rules.moves import Action, Move
from games.rules.state import Phase

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MATCH_POINTS = 100  # for a move that settles the match
SHORTLIST = 4  # the discards, strongest first, that are weighed in full
SLIGHT_GAIN = 0.2  # an upcard that adds less strength is not weighed at all


class Prospect(NamedTuple):
    """What a move leads to."""

    wins: float  # the chance of declaring first
    pays: float  # otherwise


SURE_WIN = Prospect(1, 0)


class Odds(NamedTuple):
    """What bears on who declares first, and on what is paid."""

    bias: float
    pace: float
    points: float
    rounds: float
    rivals: float
    cards_shown: float
    unmelded: float


FEATURES = (*PACE_FEATURES, *Odds._fields)


@dataclass(frozen=True, slots=True)
class Weights:
    """`training/indian.py` fits the lists. The rest are chosen, not fitted."""

    shape: Shape
    strength: float  # the pace that it credits, among discards, beyond what the fit finds
    gift: float  # the pace that it gives up to keep a card that the next player would meld
    near_thrown: float  # scales that chance, for each neighbour that the next player threw
    pace: Features  # of the cards kept
    blind_pace: Features  # of those that will be kept after a draw from the stock
    wins: Features  # logistic: that this seat declares first
    pays: Features  # logistic: the share of 80 that it pays otherwise
    collects: Features  # and that each rival pays to it


def weights_from(data: dict[str, Any]) -> Weights:
    return Weights(Shape(**data["shape"]), **{key: data[key] for key in data.keys() - {"shape"}})


@cache
def fitted() -> Weights:
    return weights_from(weights_files.read(WEIGHTS_FILE, FEATURES))


class Evaluation:
    def __init__(self, view: IndianView, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.memory = PileMemory(view, (view.cut,))
        self.rivals, self.stakes = turns.rivals(view), Stakes(view)
        self.prize = self._prize()

    def pace(self, *drawn: Card) -> Pace:
        view = self.view
        return Pace(view.hand + drawn, view.cut, self.memory.unseen, self.weights.shape)

    def prospects(self, *, every_move: bool = False) -> dict[Move, Prospect]:
        """Unless `every_move` is asked for, only the moves that may be best."""
        if self.view.phase is Phase.DRAW:
            return self._draws(every_move)
        return self._discards(every_move)

    def worth(self, move: Move, prospect: Prospect) -> float:
        (wins, pays), view = prospect, self.view
        worth = wins * self.stakes.worth(self.prize) + (1 - wins) * self.stakes.worth(-pays)
        if turns.drop_wins_match(view) and (move == moves.DROP or prospect == SURE_WIN):
            return worth + MATCH_POINTS
        return worth - MATCH_POINTS * (move == moves.DROP and not turns.can_afford_drop(view))

    def match_chance(self, move: Move, prospect: Prospect) -> float | None:
        """Only where a drop would settle the match, one way or the other."""
        view, (wins, pays) = self.view, prospect
        if moves.DROP not in view.legal or view.hands_left != 1 or len(view.scores) != 2:
            return None
        if not turns.drop_wins_match(view) and turns.can_afford_drop(view):
            return None
        if move == moves.DROP:
            return float(turns.drop_wins_match(view))
        winning = 1 if view.scores[view.to_move] >= 0 else self.stakes.chance(self.prize)
        return wins * winning + (1 - wins) * (view.scores[view.to_move] > 0) * self.stakes.chance(
            -pays
        )

    def features(self, pace: float, count: int, unmelded: int) -> Odds:
        """Of thirteen cards kept at the end of this turn."""
        memory, rivals = self.memory, self.rivals
        rounds = len(memory.thrown[self.view.to_move])
        taken = sum(len(memory.shown[seat]) for seat in rivals) / len(rivals)
        return Odds(
            bias=1,
            pace=pace,
            points=count / MAX_COUNT,
            rounds=math.log(rounds + 1),
            rivals=math.log(len(rivals)),
            cards_shown=taken,
            unmelded=unmelded / MAX_COUNT,
        )

    def _expected(self, pace: float, count: int, unmelded: int) -> Prospect:
        weights, features = self.weights, self.features(pace, count, unmelded)
        return Prospect(chance(weights.wins, features), MAX_COUNT * chance(weights.pays, features))

    def _prize(self) -> float:
        # What rivals pay does not hang on this seat's own cards.
        each = MAX_COUNT * chance(self.weights.collects, self.features(0, 0, 0))
        return each * len(self.rivals) + sum(self.view.drop_prices[s] for s in self.view.dropped)

    def _discards(self, every_move: bool) -> dict[Move, Prospect]:
        view = self.view
        worths = {move: SURE_WIN for move in view.legal if move.action is Action.DECLARE}
        if worths and not every_move:
            return worths
        pace, counter = self.pace(), HandCounter(view.hand, view.cut)
        listed = [move.cards[0] for move in view.legal if move.action is Action.DISCARD]
        shortlist, weights = self._shortlist(pace), self.weights
        strongest = pace.strength.of(shortlist[0])
        for card in listed if every_move else shortlist:
            kept = _weighed(weights.pace, pace.features(card))
            kept -= weights.strength * (strongest - pace.strength.of(card))
            kept -= weights.gift * self._chance_it_melds(card)
            points = counter.count(card), counter.unmelded_points(card)
            worths[moves.discard(card)] = self._expected(kept, *points)
        return worths

    def _shortlist(self, pace: Pace) -> list[Card]:
        """Of equally strong ones, the highest cards."""
        discards = reversed(turns.discards(self.view))
        return sorted(discards, key=lambda card: -round(pace.strength.of(card), 6))[:SHORTLIST]

    def _chance_it_melds(self, card: Card) -> float:
        """In the next player's hand."""
        unseen, following = self.memory.unseen, self.rivals[0]
        shown, thrown = self.memory.shown[following], self.memory.thrown[following]
        share = (HAND_SIZE - len(shown)) / max(unseen.total(), 1)

        def held(each: Card) -> float:
            return 1 if each in shown else min(share * unseen[each], 1)

        misses = math.prod(1 - held(one) * held(other) for one, other in pairs_for(card))
        near = sum(each in neighbours(card) for each in thrown) + 3 * (card in thrown)
        return (1 - misses) * self.weights.near_thrown**near

    def _draws(self, every_move: bool) -> dict[Move, Prospect]:
        view, upcard = self.view, self.view.pile[-1]
        pace, counter = self.pace(upcard), HandCounter((*view.hand, upcard), view.cut)
        count, unmelded = counter.count(upcard), counter.unmelded_points(upcard)
        blind = _weighed(self.weights.blind_pace, pace.features(upcard))
        worths = {
            # With all thirteen cards melded, whatever is drawn is thrown to declare.
            moves.DRAW_STOCK: self._expected(blind, count, unmelded) if count else SURE_WIN,
            moves.DROP: Prospect(0, view.drop_price),
        }
        if moves.DRAW_DISCARD not in view.legal:
            return worths
        if set(counter.declarations()) & set(view.hand):
            return worths | {moves.DRAW_DISCARD: SURE_WIN}
        thrown = self._shortlist(pace)[:2]
        gain = pace.strength.of(thrown[0]) - pace.strength.of(upcard)
        if gain < SLIGHT_GAIN and not every_move:
            return worths
        kept = max(_weighed(self.weights.pace, pace.features(card)) for card in thrown)
        # A blind draw could shed the same card, so only a count that a meld lowers is credited.
        lower = min(count, counter.count()), min(unmelded, counter.unmelded_points())
        return worths | {moves.DRAW_DISCARD: self._expected(kept, *lower)}


def _weighed(weights: Features, features: Features) -> float:
    return float(sum(map(mul, weights, features)))
