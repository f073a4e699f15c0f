"""The Classic coach: the Expert's judgement of each move, and of a hand, for hints and reviews."""

import math

from games.bots.advice import Option
from games.bots.classic import expert
from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import table_of
from games.bots.classic.odds import HOPELESS
from games.bots.classic.reasons import discard_reason, draw_reason, laying_reason
from games.rules.cards import DECK, Cards, by_rank
from games.rules.moves import Action, Move
from games.rules.state import Phase
from games.rules.views import ClassicView

# For luck every card to come counts alike, so that one hand's strength compares with another's.
_ANY_CARD = supply_terms(dict.fromkeys(DECK, 0.1))


def appraise(view: ClassicView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. `also` is listed as it was written: a meld has many orders."""
    options = expert.options(view)
    if also is None:
        return options
    return [Option(also, each.worth) if _same(each.move, also) else each for each in options]


def explain(view: ClassicView, better: Move, played: Move | None = None) -> str:
    """Why `better` is the move to make, set against `played` if that is another."""
    if played and _same(better, played):
        played = None
    if view.phase is Phase.DRAW:
        return draw_reason(view, better)
    if better.action is Action.DISCARD:
        return discard_reason(view, better.cards[0], played)
    return laying_reason(view, better, played)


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
