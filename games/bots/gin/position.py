"""A seat's view of a gin hand, as bitmasks."""

from typing import NamedTuple

from games.bots.gin.shapes import highest_points
from games.bots.match_score import points_needed
from games.bots.tracking import Tracker
from games.rules.cards import BIT, DECK, to_mask
from games.rules.gin.variant import GinView
from games.rules.moves import Action

USUAL_BONUS = 25  # for gin, and for an undercut
_TEN_CARDS = (1 << 60) - 1


class Terms(NamedTuple):
    arcade: bool
    limit: int
    multiplier: int
    need: int  # points short of the match
    their_need: int
    gin_bonus: int = USUAL_BONUS
    undercut_bonus: int = USUAL_BONUS


class Trail(NamedTuple):
    """What one seat's moves have given away."""

    shown: int  # taken from the pile, and still held
    thrown: int
    passed: int
    discards: int  # the last ten, packed, the latest first
    takes: int  # a bit for each of the last 60 draws, the latest lowest: set if from the pile


class Position(NamedTuple):
    hand: int
    pile: int
    stock: int
    turns: int
    trail: Trail  # the opponent's
    own_trail: Trail
    terms: Terms
    turned: int  # the cards of the stock, once it is a turned pile
    coming: int  # and the next ten of those, packed


def packed(first: int, rest: int) -> int:
    """Up to ten places in one number, six bits each. Compiled, a tuple could not vary in length."""
    return (rest & _TEN_CARDS >> 6) << 6 | first + 1


def unpacked(cards: int, index: int) -> int:
    """The bit of one packed card, or 0 past the last."""
    return 1 << (cards >> 6 * index & 63) >> 1


def discard_points(trail: Trail, ago: int) -> int:
    """0 if the seat has not thrown so many."""
    return highest_points(unpacked(trail.discards, ago))


def after_draw(trail: Trail, upcard: int, taken: bool) -> Trail:
    takes = (trail.takes << 1 | taken) & _TEN_CARDS
    if taken:
        return Trail(trail.shown | upcard, trail.thrown, trail.passed, trail.discards, takes)
    return Trail(trail.shown, trail.thrown, trail.passed | upcard, trail.discards, takes)


def after_discard(trail: Trail, card: int) -> Trail:
    discards = packed(card.bit_length() - 1, trail.discards)
    return Trail(trail.shown & ~card, trail.thrown | card, trail.passed, discards, trail.takes)


def holding(position: Position, hand: int, pile: int) -> Position:
    """The same turn, with other cards in the hand and the pile."""
    _, _, stock, turns, trail, own_trail, terms, turned, coming = position
    return Position(hand, pile, stock, turns, trail, own_trail, terms, turned, coming)


def position_of(view: GinView) -> Position:
    assert view.seat is not None
    trails, tracker = [Trail(0, 0, 0, 0, 0)] * 2, Tracker(view)
    for event, upcard in zip(view.log, tracker.upcards, strict=True):
        if event.move.cards:
            trails[event.seat] = after_discard(trails[event.seat], BIT[event.move.cards[0]])
        else:
            taken = event.move.action is Action.DRAW_DISCARD
            trails[event.seat] = after_draw(trails[event.seat], BIT[upcard], taken)
    stock, coming = tracker.turned, 0
    for card in reversed(stock):
        coming = packed(DECK.index(card), coming)
    return Position(
        hand=to_mask(view.hand),
        pile=to_mask(view.pile),
        stock=view.stock_size,
        turns=view.turns,
        trail=trails[1 - view.seat],
        own_trail=trails[view.seat],
        terms=terms_of(view),
        turned=to_mask(stock),
        coming=coming,
    )


def terms_of(view: GinView) -> Terms:
    assert view.seat is not None
    needs, rules = points_needed(view), view.rules
    return Terms(
        arcade=not rules.knocks_by_discarding,
        limit=view.knock_limit,
        multiplier=view.multiplier,
        need=needs[view.seat],
        their_need=needs[1 - view.seat],
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
    )
