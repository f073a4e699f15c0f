"""The expert player."""

from games.bots.gin.coach import appraise
from games.rules.moves import Move
from games.rules.views import GinView


def play(view: GinView) -> Move:
    return appraise(view)[0].move
