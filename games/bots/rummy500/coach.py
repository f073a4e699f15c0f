"""The Rummy 500 coach: the Expert's judgement of each move, and of a hand."""

from dataclasses import replace

from games.bots.advice import Belief, Option
from games.bots.melding.cards_in_play import live_draws
from games.bots.melding.reasons import compare, describe
from games.bots.rummy500 import turns
from games.bots.rummy500.evaluation import Evaluation, fitted
from games.rules.cards import Cards
from games.rules.moves import Action, Move
from games.rules.rummy500.variant import Rummy500View
from games.rules.state import Phase

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]


def appraise(view: Rummy500View, also: Move | None = None) -> list[Option]:
    """The Expert's move, then every listed one and `also`, best first."""
    evaluation, laying = Evaluation(view, fitted()), view.laying
    if view.phase is Phase.DRAW:
        draws = (Option(move, worth) for move, worth in evaluation.draws().items())
        return sorted(draws, key=lambda option: -option.worth)
    best = evaluation.turn(laying, view.pile, view.taken)
    discards = evaluation.discards(laying, view.pile, view.taken)

    def worth(move: Move) -> float:
        if move.action is Action.DISCARD:
            return discards[move.cards[0]]
        onward = evaluation.turn(laying.after(move), view.pile, view.taken)
        return turns.points_laid(laying, (move,), view.rules) + onward.worth

    # The Expert compares only a few plans, so none that it passed over may stand above its own.
    others = dict.fromkeys(move for move in (*view.legal, also) if move and move != best.moves[0])
    options = [Option(move, min(worth(move), best.worth)) for move in others]
    return [Option(best.moves[0], best.worth), *sorted(options, key=lambda each: -each.worth)]


def beliefs(view: Rummy500View) -> Belief:
    seat = (view.to_move + 1) % len(view.hand_sizes)
    return Evaluation(view, fitted()).memory.belief(seat, view.hand_sizes[seat])


def penalty(hand: Cards, view: Rummy500View) -> int:
    return view.rules.points(hand)


def strength(hand: Cards, view: Rummy500View) -> float:
    """The points that the hand could lay at once, and the promise of the rest."""
    laying = replace(view.laying, held=hand, owed=None, keeps_discard=False)
    # The seat's own hand is left out of the count, so that any other compares fairly with it.
    return (
        Evaluation(replace(view, hand=()), fitted())
        .turn(laying, view.pile, None, drawn=False)
        .worth
    )
