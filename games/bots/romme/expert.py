"""Expert: weighs opening against going out with the whole hand, and feeds no meld."""

from games.bots.romme.evaluation import USUAL, Evaluation, Weights
from games.rules.moves import Move
from games.rules.romme.variant import RommeView


def play(view: RommeView, weights: Weights = USUAL) -> Move:
    return view.legal[0] if len(view.legal) == 1 else Evaluation(view, weights).best().move
