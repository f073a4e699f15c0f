"""Expert: plays the move that its evaluation gives the most points."""

from games.bots.advice import Option
from games.bots.classic import house_rules
from games.bots.classic.evaluation import Evaluation
from games.bots.classic.odds import Weights, weights_for
from games.rules.classic.variant import ClassicView
from games.rules.moves import Action, Move


def play(view: ClassicView) -> Move:
    return options(view)[0].move


def options(view: ClassicView, weights: Weights | None = None) -> list[Option]:
    """Every legal move, best first. Of equal ones, the longest meld, and lay-offs after melds."""
    weights = weights or weights_for(len(view.hand_sizes))
    worths = house_rules.worths(view, Evaluation(house_rules.without_jokers(view), weights))
    return sorted(
        (Option(move, worths[move]) for move in view.legal),
        key=lambda option: (
            -option.worth,
            -len(option.move.cards),
            option.move.action is Action.DRAW_STOCK,
        ),
    )
