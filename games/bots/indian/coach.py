"""The Indian coach: the Expert's judgement of each move, and of a hand."""

from collections import Counter

from games.bots.advice import Belief, Option
from games.bots.indian import expert
from games.bots.indian.evaluation import Evaluation, fitted
from games.bots.indian.reasons import compare, describe
from games.bots.indian.strength import Strength
from games.rules.cards import Cards
from games.rules.indian.counting import lowest_count
from games.rules.indian.variant import IndianView
from games.rules.moves import Move

__all__ = ["appraise", "beliefs", "compare", "describe", "penalty", "strength"]


def appraise(view: IndianView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. All are listed, so `also` is among them."""
    best, worths = expert.play(view), Evaluation(view, fitted()).worths(every_move=True)
    most = worths.pop(best)
    # The Expert weighs only a shortlist, so no move that it passed over may stand above its own.
    others = [Option(move, min(worth, most)) for move, worth in worths.items()]
    return [Option(best, most), *sorted(others, key=lambda option: -option.worth)]


def beliefs(view: IndianView) -> Belief:
    evaluation = Evaluation(view, fitted())
    seat = evaluation.rivals[0]
    return evaluation.memory.belief(seat, view.hand_sizes[seat])


def penalty(hand: Cards, view: IndianView) -> int:
    return lowest_count(hand, view.cut)


def strength(hand: Cards, view: IndianView) -> float:
    unseen = Counter(view.rules.all_cards(len(view.hand_sizes))) - Counter(hand)
    return Strength(hand, view.cut, unseen, fitted().shape).of()
