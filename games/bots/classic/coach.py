"""The Classic coach: the Expert's judgement of each move, and of a hand, for hints and reviews."""

import math

from games.bots.advice import Option
from games.bots.classic import expert
from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import table_of
from games.bots.classic.odds import HOPELESS
from games.bots.classic.reasons import compare, describe
from games.rules.cards import DECK, Cards, by_rank, total
from games.rules.classic.variant import ClassicRules, ClassicView
from games.rules.moves import Move
from games.rules.state import Phase

__all__ = ["appraise", "compare", "describe", "penalty", "strength"]

# For luck every card to come counts alike, so that one hand's strength compares with another's.
_ANY_CARD = supply_terms(dict.fromkeys(DECK, 0.1))


def appraise(view: ClassicView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. `also` is listed as it was written: a meld has many orders."""
    options = expert.options(view)
    if also is None:
        return options
    return [Option(also, each.worth) if _same(each.move, also) else each for each in options]


def penalty(hand: Cards, rules: ClassicRules) -> int:
    return total(hand)


def strength(hand: Cards, view: ClassicView) -> float:
    """How near the hand is to going out on this table. Higher is nearer.

    A hand that has just drawn is judged after its best discard.
    """
    between_turns = view.hand_sizes[view.to_move if view.seat is None else view.seat]
    if view.phase is Phase.DISCARD and view.seat == view.to_move:
        between_turns -= 1
    drawn = len(hand) > between_turns
    finishing = FinishingChances(hand, table_of(view), _ANY_CARD, len(hand) - drawn)
    return math.log(HOPELESS + (max(map(finishing.without, hand)) if drawn else finishing.held()))


def _same(one: Move, other: Move) -> bool:
    alike = (one.action, one.meld) == (other.action, other.meld)
    return alike and by_rank(one.cards) == by_rank(other.cards)
