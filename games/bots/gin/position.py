"""A seat's view of a gin hand, as bitmasks."""

from typing import NamedTuple

from games.bots.gin.shapes import highest_points
from games.bots.standing import points_needed
from games.rules.cards import BIT, to_mask
from games.rules.gin.variant import GinView
from games.rules.moves import Action


class Terms(NamedTuple):
    arcade: bool
    limit: int
    multiplier: int
    need: int  # points short of the match
    their_need: int


class Trail(NamedTuple):
    """What the opponent's moves have given away."""

    shown: int  # taken from the pile, and still held
    thrown: int
    passed: int
    lately: int  # the points of the last three discards, four bits each, the latest lowest


class Position(NamedTuple):
    hand: int
    pile: int
    stock: int
    turns: int
    trail: Trail
    terms: Terms


def after_draw(trail: Trail, upcard: int, taken: bool) -> Trail:
    if taken:
        return Trail(trail.shown | upcard, trail.thrown, trail.passed, trail.lately)
    return Trail(trail.shown, trail.thrown, trail.passed | upcard, trail.lately)


def after_discard(trail: Trail, card: int) -> Trail:
    lately = (trail.lately << 4 | highest_points(card)) & 0xFFF
    return Trail(trail.shown & ~card, trail.thrown | card, trail.passed, lately)


def position_of(view: GinView) -> Position:
    assert view.seat is not None
    trail, upcard = Trail(0, 0, 0, 0), BIT[view.first_upcard]
    for event in view.log:
        if event.move.cards:
            upcard = BIT[event.move.cards[0]]
            if event.seat != view.seat:
                trail = after_discard(trail, upcard)
        elif event.seat != view.seat:
            trail = after_draw(trail, upcard, event.move.action is Action.DRAW_DISCARD)
    need, their_need = (points_needed(view)[seat] for seat in (view.seat, 1 - view.seat))
    arcade = not view.rules.knocks_by_discarding
    terms = Terms(arcade, view.knock_limit, view.multiplier, need, their_need)
    return Position(
        to_mask(view.hand), to_mask(view.pile), view.stock_size, view.turns, trail, terms
    )


def holding(position: Position, hand: int, pile: int, stock: int) -> Position:
    """The same turn, once a card has been drawn."""
    return Position(hand, pile, stock, position.turns, position.trail, position.terms)
