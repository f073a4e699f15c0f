"""Expert: counts its outs, plays for the most points, and drops when playing on costs more."""

from games.bots.indian.evaluation import Evaluation, Weights, fitted
from games.rules.indian.variant import IndianView
from games.rules.moves import Move


def play(view: IndianView, weights: Weights | None = None) -> Move:
    evaluation = Evaluation(view, weights or fitted())
    return max(evaluation.prospects().items(), key=lambda each: evaluation.worth(*each))[0]
