"""The Indian coach: the Expert's judgement of each move, and of a hand."""

from collections import Counter

from games.bots.advice import Belief, Option
from games.bots.indian import expert
from games.bots.indian.evaluation import Evaluation, fitted
from games.bots.indian.reasons import compare, describe, live_draws
from games.bots.indian.strength import Strength
from games.rules.cards import Cards
from games.rules.indian.counting import lowest_count
from games.rules.indian.variant import IndianView
from games.rules.moves import Move

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]


def appraise(view: IndianView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. All are listed, so `also` is among them."""
    best, evaluation = expert.play(view), Evaluation(view, fitted())
    prospects = evaluation.prospects(every_move=True)
    most = evaluation.worth(best, prospects[best])
    # The Expert weighs only a shortlist, so no move that it passed over may stand above its own.
    options = (
        Option(move, min(evaluation.worth(move, each), most), evaluation.match_chance(move, each))
        for move, each in prospects.items()
    )
    return sorted(options, key=lambda option: (option.move != best, -option.worth))


def beliefs(view: IndianView) -> Belief:
    evaluation = Evaluation(view, fitted())
    seat = evaluation.rivals[0]
    return evaluation.memory.belief(seat, view.hand_sizes[seat])


def penalty(hand: Cards, view: IndianView) -> int:
    return lowest_count(hand, view.cut)


def strength(hand: Cards, view: IndianView) -> float:
    unseen = Counter(view.rules.all_cards(len(view.hand_sizes))) - Counter(hand)
    return Strength(hand, view.cut, unseen, fitted().shape).of()
