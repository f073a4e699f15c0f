"""From a choice made on bitmasks to a move."""

from games.bots.gin.judgement import NO_CARD
from games.rules import moves
from games.rules.cards import BIT, DECK, without
from games.rules.gin.melds import deadwood
from games.rules.gin.variant import GinView
from games.rules.moves import Move


def draw(view: GinView, takes: bool) -> Move:
    if takes and moves.DRAW_DISCARD in view.legal:
        return moves.DRAW_DISCARD
    return moves.PASS if moves.PASS in view.legal else moves.DRAW_STOCK


def ending(place: int, knocks: bool) -> Move:
    if place == NO_CARD:
        return moves.KNOCK
    return moves.knock(DECK[place]) if knocks else moves.discard(DECK[place])


def deadwood_after(view: GinView, move: Move) -> int:
    return deadwood(without(view.hand, move.cards), view.rules)


def taken(view: GinView) -> int:
    return BIT[view.taken] if view.taken else 0
