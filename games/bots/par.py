"""Par: the best line found against the House by a beam search that sees every card."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from games.bots import house
from games.rules import moves
from games.rules.cards import BIT, DECK, HEIGHT, VALUE, Cards, from_mask, to_mask, total
from games.rules.gin.melds import mask_deadwood, suit_table
from games.rules.gin.showdown import BONUS, show_down
from games.rules.gin.state import GinState
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.results import Outcome
from games.rules.rulesets import ARCADE
from games.rules.seat_view import view_of
from games.rules.seats import HandSeat

QUICK_WIDTH = 5
PAR_WIDTH = 300
MAX_ROUNDS = 30

# What makes a position promising. The House's melds count against it after a knock and it never
# breaks one, so they are points in hand; its loose cards are high only until it throws them.
HOUSE_DEADWOOD = 0.4
OWN_DEADWOOD = 0.6
# Each further position with the same House hand ranks this much lower, to keep the beam varied.
CROWDING = 1.0

_HIGHEST_FIRST = [(BIT[card], VALUE[card]) for card in sorted(DECK, key=HEIGHT.__getitem__)][::-1]


@dataclass(frozen=True, slots=True)
class Line:
    points: int
    moves: tuple[Move, ...]  # both seats', from the deal to the knock


class _Position(NamedTuple):
    """The start of one of the person's turns. Hands are bitmasks, and a card is its bit."""

    held: int
    house: int
    stock: tuple[int, ...]
    pile: tuple[int, ...]
    turns: tuple[tuple[Move, int], ...]  # the person's so far: the draw, and the card thrown


def best_line(deck: Cards, width: int = PAR_WIDTH) -> Line | None:
    """The best win found for seat 0, leading. Of equal lines, the shorter."""
    state = ARCADE.deal(deck)
    search = _Search(state)
    # The quick search goes first, so that a deal which it passed always has a Par.
    for each in sorted({min(width, QUICK_WIDTH), width}):
        search.run(each)
    return _proved(state, search.line, search.points) if search.line else None


def _proved(state: GinState, line: list[Move], points: int) -> Line:
    """Replays the person's moves through the rules, against the real House."""
    for move in line:
        while state.to_move:
            view = view_of(state, HandSeat(1))
            assert isinstance(view, GinView)
            state = state.apply(house.play(view))
        state = state.apply(move)
    if not state.result or (state.result.winner, state.result.points) != (0, points):
        raise RuntimeError(f"The search expected {points} points; the rules gave {state.result}.")
    return Line(points, tuple(event.move for event in state.log))


class _Deadwood(dict[int, int]):
    """Deadwood by hand, worked out on first use."""

    def __init__(self) -> None:
        self.table = suit_table(ARCADE.longest_run)

    def __missing__(self, hand: int) -> int:
        self[hand] = left = mask_deadwood(hand, self.table)
        return left


class _Search:
    def __init__(self, state: GinState) -> None:
        self.start = _Position(
            to_mask(state.hands[0]),
            to_mask(state.hands[1]),
            tuple(BIT[card] for card in state.stock),
            (BIT[state.first_upcard],),
            (),
        )
        self.points = 0
        self.line: list[Move] = []
        self.deadwood = _Deadwood()
        self.replies: dict[int, tuple[int, float] | None] = {}

    def run(self, width: int) -> None:
        beam = [self.start]
        for _ in range(MAX_ROUNDS):
            beam = self._next_round(beam, width)
            # Few hands recur in a later round, and a wide search would keep millions.
            self.deadwood.clear()

    def _next_round(self, beam: list[_Position], width: int) -> list[_Position]:
        deadwood = self.deadwood
        found = {}
        for position in beam:
            for draw, held, stock, pile in _draws(position):
                if deadwood[held] <= 10:
                    self._try_knock(position, draw, held)
                # With the stock empty, the pile is turned over before the House draws.
                if not stock:
                    stock, pile = pile, ()
                theirs = position.house
                before = deadwood[theirs]
                from_stock = self._reply(theirs | stock[0])
                choices = held if draw is moves.DRAW_STOCK else position.held
                while choices:
                    thrown = choices & -choices
                    choices ^= thrown
                    takes = deadwood[theirs | thrown] < before
                    reply = self._reply(theirs | thrown) if takes else from_stock
                    # The House's knock always wins: no defender gets down to 8 for an undercut.
                    if reply:
                        upcard, promise = reply
                        kept = held ^ thrown
                        after = (theirs | (thrown if takes else stock[0])) ^ upcard
                        promise -= OWN_DEADWOOD * deadwood[kept]
                        key = (kept, after, upcard, len(stock) + takes)
                        if key not in found:
                            found[key] = (promise, key, position, draw, thrown, takes, stock, pile)

        crowds: dict[tuple[int, int], int] = {}
        ranked = []
        for step in sorted(found.values(), key=itemgetter(0), reverse=True):
            crowd = step[1][1], step[1][3]
            crowds[crowd] = ahead = crowds.get(crowd, -1) + 1
            ranked.append((step[0] - CROWDING * ahead, step))
        ranked.sort(key=itemgetter(0), reverse=True)

        beam = []
        for _, (_, (kept, after, upcard, _), position, draw, thrown, takes, stock, pile) in ranked[
            :width
        ]:
            if not takes:
                stock, pile = stock[1:], (*pile, thrown)
            if not stock:
                stock, pile = pile, ()
            turns = (*position.turns, (draw, thrown))
            beam.append(_Position(kept, after, stock, (*pile, upcard), turns))
        return beam

    def _reply(self, hand: int) -> tuple[int, float] | None:
        """The House's discard from eleven cards and the promise of the rest. None: it knocks."""
        if hand not in self.replies:
            self.replies[hand] = None
            left = self.deadwood[hand]
            if left > house.KNOCKS_AT:
                for card, value in _HIGHEST_FIRST:
                    if hand & card and self.deadwood[hand ^ card] == left - value:
                        kept = total(from_mask(hand ^ card))
                        self.replies[hand] = card, kept - (1 - HOUSE_DEADWOOD) * (left - value)
                        break
        return self.replies[hand]

    def _try_knock(self, position: _Position, draw: Move, held: int) -> None:
        theirs, left = from_mask(position.house), self.deadwood[held]
        at_most = (
            total(theirs) - left if left else self.deadwood[position.house] + BONUS[Outcome.GIN]
        )
        length = 2 * len(position.turns) + 2
        to_beat = (self.points, -len(self.line))
        if (at_most, -length) <= to_beat:
            return
        result = show_down(ARCADE, 0, from_mask(held), theirs).result
        if result.winner == 0 and (result.points, -length) > to_beat:
            self.points = result.points
            self.line = [
                move
                for drew, thrown in position.turns
                for move in (drew, moves.discard(*from_mask(thrown)))
            ] + [draw, moves.KNOCK]


def _draws(position: _Position) -> Iterator[tuple[Move, int, tuple[int, ...], tuple[int, ...]]]:
    """Each draw, with the hand, the stock and the pile that it leaves."""
    held, _, stock, pile, _ = position
    yield moves.DRAW_STOCK, held | stock[0], stock[1:], pile
    yield moves.DRAW_DISCARD, held | pile[-1], stock, pile[:-1]
