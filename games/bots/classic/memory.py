"""What a player with a perfect memory knows, and guesses, about the cards it cannot see."""

from functools import cache
from itertools import combinations
from math import prod
from operator import mul

from games.bots.classic.layouts import NEIGHBOURS, RUN_MATES, SAME_RANK, openings, table_of
from games.bots.tracking import Tracker
from games.rules.cards import DECK, Card
from games.rules.classic.variant import ClassicView
from games.rules.moves import Action
from games.rules.state import MAX_TURNOVERS

# How a clue changes the odds that a player holds a card.
NEAR_TAKEN = 2.5
NEAR_THROWN = 0.6
NEAR_PASSED = 0.8
NOT_LAID_OFF = 0.3

DRAWS_FROM_STOCK = 0.8  # the share of turns that begin so
PATIENCE = 0.7  # what a card is worth if it comes one turn later
NEXT_DRAW = 0.7  # the weight of a card sure to be the next drawn; one in hand weighs 1
PASSED_ON = 0.6  # the chance that the player before throws a card just drawn
LET_GO = 0.1  # the weight of a card in that player's hand
HORIZON = 8  # turns


class Memory:
    def __init__(self, view: ClassicView) -> None:
        self.view = view
        self.players = len(view.hand_sizes)
        self.rivals = [(view.to_move + step) % self.players for step in range(1, self.players)]
        self.fitting = openings(table_of(view), view.rules.ace_high)
        tracker = Tracker(view)
        self.known, self.stock = tracker.known, tracker.turned
        self.turns = [0] * self.players
        self.takes = [0] * self.players
        odds = self._recall(tracker.upcards)
        self.unseen = dict.fromkeys(DECK, view.rules.decks(self.players))
        places = (view.hand, view.pile, self.stock, *(meld.cards for meld in view.melds))
        for place in (*places, *(self.known[seat] for seat in self.rivals)):
            for card in filter(self.unseen.__contains__, place):  # jokers go uncounted
                self.unseen[card] -= 1
        # The copies of each card to expect in the stock and in each other hand.
        self.in_stock: dict[Card, float] = {}
        self.in_hand: dict[int, dict[Card, float]] = {}
        self._share_out(odds)
        self.top = self._top()
        self._wanted: dict[Card, float] = {}

    def _recall(self, upcards: list[Card]) -> list[dict[Card, float]]:
        """Goes through the hand so far. Gives the odds of each seat holding each card."""
        odds = [dict.fromkeys(DECK, 1.0) for _ in range(self.players)]

        def scale(seat: int, card: Card, factor: float) -> None:
            for near in NEIGHBOURS.get(card, ()):
                odds[seat][near] *= factor

        taken: list[list[Card]] = [[] for _ in range(self.players)]
        for event, upcard in zip(self.view.log, upcards, strict=True):
            seat, action = event.seat, event.move.action
            if action is Action.DRAW_STOCK:
                scale(seat, upcard, NEAR_PASSED)
            elif action is Action.DRAW_DISCARD:
                self.takes[seat] += 1
                taken[seat].append(upcard)
            elif action is Action.DISCARD:
                self.turns[seat] += 1
                scale(seat, event.move.cards[0], NEAR_THROWN)
        for rival in self.rivals:
            for card in taken[rival]:
                if card in self.known[rival]:
                    scale(rival, card, NEAR_TAKEN)
            if rival in self.view.opened:
                for card in self.fitting:
                    odds[rival][card] *= NOT_LAID_OFF
        return odds

    def _share_out(self, odds: list[dict[Card, float]]) -> None:
        live = [card for card, copies in self.unseen.items() if copies]
        copies = [self.unseen[card] for card in live]
        face_down = self.view.stock_size - len(self.stock)
        shares = [[face_down / (sum(copies) or 1)] * len(live)]
        for seat in self.rivals:
            hidden = self.view.hand_sizes[seat] - len(self.known[seat])
            likely = [odds[seat][card] for card in live]
            whole = sum(map(mul, likely, copies))
            shares.append([hidden * each / whole for each in likely])
        wholes = [sum(places) for places in zip(*shares, strict=True)]
        self.in_stock, *hands = (
            dict.fromkeys(DECK, 0.0)
            | {
                card: count * share / whole
                for card, count, share, whole in zip(live, copies, place, wholes, strict=True)
            }
            for place in shares
        )
        self.in_hand = dict(zip(self.rivals, hands, strict=True))
        for seat, hand in self.in_hand.items():
            for card in filter(hand.__contains__, self.known[seat]):
                hand[card] += 1

    def _top(self) -> dict[Card, float]:
        """The chance of each card being on top of the stock."""
        if self.stock:
            return {self.stock[0]: 1.0}
        whole = sum(self.in_stock.values())
        return {card: share / whole for card, share in self.in_stock.items() if share}

    def supply(self, drawing: bool = False) -> dict[Card, float]:
        """How readily each card may come in later turns, `drawing` one from the stock first."""
        view = self.view
        own, before = _reach(self.players)
        face_down = 0 if self.stock else view.stock_size - drawing
        in_order = self.stock[drawing:]
        if view.turnovers < MAX_TURNOVERS:
            in_order += view.pile

        def passed_on(card: Card) -> float:
            return PASSED_ON / 4 if card in self.fitting else PASSED_ON

        drawn = sum(own[:face_down]) / (face_down or 1)
        drawn_before = sum(before[:face_down]) / (face_down or 1)
        held_before = self.in_hand[self.rivals[-1]]
        supply = {
            card: share * (drawn + drawn_before * passed_on(card)) + LET_GO * held_before[card]
            for card, share in self.in_stock.items()
        }
        for card, mine, theirs in zip(in_order, own[face_down:], before[face_down:], strict=False):
            if card in supply:
                supply[card] += mine + theirs * passed_on(card)
        return supply

    def wanted(self, card: Card) -> float:
        """The chance that the card makes a meld with two of the next player's."""
        if self.view.hand_sizes[self.rivals[0]] < 3:
            return 0.0
        if card not in self._wanted:
            held = self.in_hand[self.rivals[0]]
            self._wanted[card] = 1 - prod(
                1 - min(held[one], 1) * min(held[other], 1)
                for one, other in (*RUN_MATES[card], *combinations(SAME_RANK[card], 2))
            )
        return self._wanted[card]


@cache
def _reach(players: int) -> tuple[list[float], list[float]]:
    """The weight of each place in the stock, for this seat's draws and for the seat before."""
    size = players * HORIZON
    own, before = [0.0] * size, [0.0] * size
    top = [1.0] + [0.0] * (size - 1)  # the chance of each place being the top
    for step in range(1, size + 1):
        turn, seat = divmod(step - 1, players)
        weight = NEXT_DRAW * PATIENCE**turn
        for place, chance in enumerate(top):
            if seat == players - 1:
                own[place] += weight * chance
            elif seat == players - 2:
                before[place] += weight * chance * DRAWS_FROM_STOCK
        top = [
            stays * (1 - DRAWS_FROM_STOCK) + moved * DRAWS_FROM_STOCK
            for stays, moved in zip(top, [0.0, *top], strict=False)
        ]
    return own, before
