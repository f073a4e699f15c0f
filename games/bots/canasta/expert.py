"""Expert: remembers the pile, fights for it, and goes out only when its side gains by it."""

from games.bots.canasta.evaluation import USUAL, Evaluation, Weights
from games.rules.canasta.variant import CanastaView
from games.rules.moves import Move


def play(view: CanastaView, weights: Weights = USUAL) -> Move:
    return view.legal[0] if len(view.legal) == 1 else Evaluation(view, weights).best().move
