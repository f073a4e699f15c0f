"""Expert: weighs each deep draw, when to lay a joker, and what each discard gives away."""

from games.bots.rummy500.evaluation import Evaluation, Weights, fitted
from games.rules.moves import Move
from games.rules.rummy500.variant import Rummy500View
from games.rules.state import Phase


def play(view: Rummy500View, weights: Weights | None = None) -> Move:
    evaluation = Evaluation(view, weights or fitted())
    if view.phase is Phase.DRAW:
        worths = evaluation.draws()
        return max(worths, key=worths.__getitem__)
    return evaluation.turn(view.laying, view.pile, view.taken).moves[0]
