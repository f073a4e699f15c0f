"""Master: plays the move that its networks give the most points."""

from games.bots.gin import turns
from games.bots.gin.judgement import sensible_discards
from games.bots.gin.master.judgement import best_of, draw_worths, endings, reading_of
from games.bots.gin.master.weights import weights_for
from games.bots.gin.position import position_of
from games.rules.cards import BIT
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.state import Phase


def play(view: GinView) -> Move:
    position = position_of(view)
    weights = weights_for(position.terms.arcade)
    reading = reading_of(position, weights)
    if view.phase is Phase.DRAW:
        stock, upcard = draw_worths(position, reading, BIT[view.pile[-1]], weights)
        return turns.draw(view, upcard > stock)
    found = endings(position, reading, sensible_discards(position, turns.taken(view)), weights)
    best = best_of(position, found)
    chosen = turns.ending(best.place, best.knocks)
    # Between knocks the rules are surer than the network: the lowest deadwood scores most.
    return turns.best_knock(view, chosen) if best.knocks else chosen
