"""The Classic coach: the Expert's judgement of each move, and of a hand, for hints and reviews."""

import math
from collections import Counter

from games.bots.advice import Belief, Claim, Option
from games.bots.classic import expert
from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import LADDER, table_of
from games.bots.classic.memory import Memory
from games.bots.classic.odds import HOPELESS
from games.bots.common_claims import Safer
from games.bots.melding import reasons
from games.bots.melding.cards_in_play import card_count, live_draws
from games.bots.melding.reasons import describe
from games.rules.cards import DECK, JOKER, RANKS, Cards, face, meaning, total
from games.rules.classic.variant import ClassicView
from games.rules.moves import Action, Move
from games.rules.state import Phase

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]

# For luck every card to come counts alike, so that one hand's strength compares with another's.
_ANY_CARD = supply_terms(dict.fromkeys(DECK, 0.1))
_NOTABLY_SAFER = 0.1
_A_JOKER = 2.0  # in the same units as `strength`


def appraise(view: ClassicView, also: Move | None = None) -> list[Option]:
    """Every legal move, best first. `also` is listed as it was written: a meld has many orders."""
    options = expert.options(view)
    if also is None:
        return options
    if any(_same(each.move, also) for each in options):
        return [Option(also, each.worth) if _same(each.move, also) else each for each in options]
    # It is several listed moves in one, and is worth what the best start on it is.
    starts = [each.worth for each in options if _starts(each.move, also)]
    worth = max(starts, default=options[-1].worth)
    return sorted([*options, Option(also, worth)], key=lambda option: -option.worth)


def beliefs(view: ClassicView) -> Belief:
    memory = Memory(view)
    seat = memory.rivals[0]
    return Belief(seat, {card: min(copies, 1) for card, copies in memory.in_hand[seat].items()})


def compare(view: ClassicView, better: Move, other: Move) -> Claim | None:
    return reasons.compare(view, better, other) or _safer(view, better, other)


def _safer(view: ClassicView, better: Move, other: Move) -> Claim | None:
    """From the Expert's own reading of the next player."""
    if not better.action is other.action is Action.DISCARD or reasons.is_last_turn(view):
        return None
    [card], [instead], memory = better.cards, other.cards, Memory(view)
    ladder = LADDER if view.rules.ace_high else RANKS
    if JOKER in (card, instead) or not card_count(view).may_be_safer(card, instead, ladder):
        return None
    is_safer = memory.wanted(instead) > memory.wanted(card) + _NOTABLY_SAFER
    return Safer(card, instead) if is_safer else None


def penalty(hand: Cards, view: ClassicView) -> int:
    return total(hand)


def strength(hand: Cards, view: ClassicView) -> float:
    """How near the hand is to going out on this table. Higher is nearer.

    A hand that has just drawn is judged after its best discard.
    """
    between_turns = view.hand_sizes[view.to_move if view.seat is None else view.seat]
    if view.phase is Phase.DISCARD and view.seat == view.to_move:
        between_turns -= 1
    drawn = len(hand) > between_turns
    plain = tuple(card for card in hand if card != JOKER)
    size = max(len(plain) - drawn, 0)
    finishing = FinishingChances(plain, table_of(view), _ANY_CARD, size, view.rules.ace_high)
    chances = max(map(finishing.without, plain)) if drawn and plain else finishing.held()
    return math.log(HOPELESS + chances) + _A_JOKER * (len(hand) - len(plain))


def _same(one: Move, other: Move) -> bool:
    alike = (one.action, one.meld) == (other.action, other.meld)
    return alike and sorted(one.cards) == sorted(other.cards)


def _starts(part: Move, whole: Move) -> bool:
    """By rank, since a joker's suit in a set is immaterial."""

    def laid(move: Move) -> Counter[tuple[str, str]]:
        return Counter((face(card), meaning(card)[0]) for card in move.cards)

    return (part.action, part.meld) == (whole.action, whole.meld) and laid(part) <= laid(whole)
