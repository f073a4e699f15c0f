"""Two-player Classic positions set up to order, with seat 0 to move."""

from dataclasses import replace

from games.rules import moves
from games.rules.cards import DECK, cards, without
from games.rules.classic.state import ClassicState
from games.rules.melding.engine import LaidMeld
from games.rules.rulesets import CLASSIC
from games.rules.seat_view import view_of


def before_drawing(hand, upcard, table=(), rival=""):
    """Unless its cards are given, the rival holds seven that are left over."""
    melds = tuple(LaidMeld(1, cards(meld)) for meld in table)
    rest = without(DECK, cards(" ".join([hand, upcard, rival, *table])))
    theirs = cards(rival) or rest[-7:]
    return ClassicState(
        rules=CLASSIC,
        hands=(cards(hand), theirs),
        stock=tuple(card for card in rest if card not in theirs),
        pile=(upcard,),
        first_upcard=upcard,
        leader=0,
        to_move=0,
        melds=melds,
        opened=frozenset({1} if melds else ()),
    )


def after_drawing(hand, table=(), rival=""):
    """The hand's last card has just come from the stock, and the ace of diamonds is the upcard."""
    *held, drawn = cards(hand)
    state = before_drawing(hand, "AD", table, rival)
    state = replace(state, hands=(tuple(held), state.hands[1]), stock=(drawn, *state.stock))
    return state.apply(moves.DRAW_STOCK)


def finish_turn(bot, state):
    while state.to_move == 0:
        state = state.apply(bot.play(view_of(state, 0)))
    return state
