"""The Indian coach: the Expert's judgement of each move, and of a hand."""

from collections import Counter

from games.bots.advice import Option
from games.bots.indian import expert
from games.bots.indian.evaluation import fitted
from games.bots.indian.reasons import compare, describe
from games.bots.indian.strength import Strength
from games.rules.cards import Cards
from games.rules.indian.counting import lowest_count
from games.rules.indian.variant import IndianView
from games.rules.moves import Move

__all__ = ["appraise", "compare", "describe", "penalty", "strength"]


def appraise(view: IndianView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. All are listed, so `also` is among them."""
    return expert.options(view)


def penalty(hand: Cards, view: IndianView) -> int:
    return lowest_count(hand, view.cut)


def strength(hand: Cards, view: IndianView) -> float:
    unseen = Counter(view.rules.all_cards(len(view.hand_sizes))) - Counter(hand)
    return Strength(hand, view.cut, unseen, fitted().shape).of()
