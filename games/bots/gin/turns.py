"""From a choice made on bitmasks to a move."""

from games.bots.gin.judgement import NO_CARD
from games.rules import moves
from games.rules.cards import BIT, DECK, without
from games.rules.gin.melds import deadwood
from games.rules.gin.variant import GinView
from games.rules.moves import Action, Move


def draw(view: GinView, takes: bool) -> Move:
    if takes and moves.DRAW_DISCARD in view.legal:
        return moves.DRAW_DISCARD
    return moves.PASS if moves.PASS in view.legal else moves.DRAW_STOCK


def ending(place: int, knocks: bool) -> Move:
    if place == NO_CARD:
        return moves.KNOCK
    return moves.knock(DECK[place]) if knocks else moves.discard(DECK[place])


def best_knock(view: GinView, chosen: Move) -> Move:
    """The knock with the lowest deadwood, `chosen` if the table allows it and none is lower."""
    knocks = [move for move in (chosen, *view.legal) if move.action is Action.KNOCK]
    allowed = (move for move in knocks if move in view.legal)
    return min(allowed, key=lambda move: deadwood_after(view, move))


def deadwood_after(view: GinView, move: Move) -> int:
    return deadwood(without(view.hand, move.cards), view.rules)


def taken(view: GinView) -> int:
    return BIT[view.taken] if view.taken else 0
