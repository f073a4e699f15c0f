"""Expert: plays the move that its judgement gives the most points."""

from games.bots.gin import turns
from games.bots.gin.judgement import best_ending, draw_worths
from games.bots.gin.opponent_model import model_opponent
from games.bots.gin.position import position_of
from games.bots.gin.weights import weights_for
from games.rules.cards import BIT
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.state import Phase


def play(view: GinView) -> Move:
    position = position_of(view)
    weights = weights_for(position.terms.arcade)
    if view.phase is Phase.DRAW:
        stock, upcard = draw_worths(position, BIT[view.pile[-1]], weights)
        return turns.draw(view, upcard > stock)
    opponent = model_opponent(position, 0, weights.holds, weights.wants)
    best = best_ending(position, opponent, turns.taken(view), weights)
    chosen = turns.ending(best.place, best.knocks)
    if not best.knocks:
        return chosen
    # Between knocks the rules are surer than the network: the lowest deadwood scores most.
    return turns.best_knock(view, chosen)
