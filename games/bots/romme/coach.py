"""The coach of Rommé and Rami: the Expert's judgement of each move, and of a hand."""

from games.bots.advice import Belief, Option
from games.bots.meld_pairs import pairs_for
from games.bots.romme.evaluation import Evaluation, wanted_by
from games.bots.romme.reasons import compare, describe
from games.rules.cards import JOKER, Cards
from games.rules.moves import Move
from games.rules.romme.variant import RommeView

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]


def appraise(view: RommeView, also: Move | None = None) -> list[Option]:
    return Evaluation(view).options(also)


def beliefs(view: RommeView) -> Belief:
    evaluation = Evaluation(view)
    return evaluation.memory.belief(evaluation.next, view.hand_sizes[evaluation.next])


def _on_the_table(view: RommeView) -> set[str]:
    return wanted_by(tuple(meld.cards for meld in view.melds), view.rules.one_joker)


def live_draws(hand: Cards, view: RommeView) -> Cards:
    """The unseen cards that would meld two loose ones, or fit the table."""
    loose, fitting = set(view.rules.arrange(hand).unmelded), _on_the_table(view)
    unseen = Evaluation(view).memory.unseen.elements()
    return tuple(c for c in unseen if c in fitting or any(map(loose.issuperset, pairs_for(c))))


def penalty(hand: Cards, view: RommeView) -> int:
    return view.rules.points(hand)


def strength(hand: Cards, view: RommeView) -> float:
    """By the cards that have no place, and then by their points."""
    placed = _on_the_table(view) | {JOKER}
    loose = tuple(card for card in view.rules.arrange(hand).unmelded if card not in placed)
    return hand.count(JOKER) - len(loose) - view.rules.points(loose) / 100
