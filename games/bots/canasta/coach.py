"""The Canasta coach: the Expert's judgement of each move, and of a hand."""

from games.bots.advice import Belief, Option
from games.bots.canasta.evaluation import PROGRESS, USUAL, Evaluation
from games.bots.canasta.memory import Memory
from games.bots.canasta.reasons import compare, describe
from games.rules.canasta.melds import NATURAL_BONUS, RED_THREES, WILD, by_kind, points
from games.rules.canasta.variant import CanastaView
from games.rules.cards import Cards
from games.rules.moves import Move

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]


def appraise(view: CanastaView, also: Move | None = None) -> list[Option]:
    return Evaluation(view).options(also)


def beliefs(view: CanastaView) -> Belief:
    memory = Memory(view)
    belief = memory.belief(memory.next, view.hand_sizes[memory.next])
    return Belief(belief.seat, {**belief.chances, **dict.fromkeys(RED_THREES, 0.0)})


def live_draws(hand: Cards, view: CanastaView) -> Cards:
    """The unseen naturals that would make a meld, or join one."""
    ranks = {rank for rank, cards in by_kind(hand)[0].items() if len(cards) >= 2}
    wanted = (ranks | view.draft.own.keys()) - {"3"}
    return tuple(c for c in Memory(view).unseen.elements() if c[0] in wanted and c not in WILD)


def penalty(hand: Cards, view: CanastaView) -> int:
    return points(hand)


def strength(hand: Cards, view: CanastaView) -> float:
    """Its wild cards, and how far each rank has come toward a canasta."""
    (ranks, wilds), own = by_kind(hand), view.draft.own
    worth = points(wilds) + USUAL.wild * len(wilds) + 100 * sum(c in RED_THREES for c in hand)
    for rank in (ranks.keys() | own.keys()) - {"3"}:
        together = len(ranks.get(rank, ())) + len(own.get(rank, (0, ()))[1])
        worth += PROGRESS[together] if together < len(PROGRESS) else NATURAL_BONUS
    return worth
