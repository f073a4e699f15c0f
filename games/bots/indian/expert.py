"""Expert: counts the cards, plays for the most points, and drops when playing on costs more."""

from games.bots.advice import Option
from games.bots.indian.evaluation import Evaluation, Weights, fitted
from games.rules.indian.variant import IndianView
from games.rules.moves import Move


def play(view: IndianView, weights: Weights | None = None) -> Move:
    return options(view, weights)[0].move


def options(view: IndianView, weights: Weights | None = None) -> list[Option]:
    """Every legal move, best first."""
    worths = Evaluation(view, weights or fitted()).worths()
    return sorted((Option(*each) for each in worths.items()), key=lambda option: -option.worth)
