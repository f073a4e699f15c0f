"""Expert: counts its outs, plays for the most points, and drops when playing on costs more."""

from games.bots.indian.evaluation import Evaluation, Weights, fitted
from games.rules.indian.variant import IndianView
from games.rules.moves import Move


def play(view: IndianView, weights: Weights | None = None) -> Move:
    worths = Evaluation(view, weights or fitted()).worths()
    return max(worths, key=worths.__getitem__)
