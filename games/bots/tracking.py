"""What the moves so far show of where the cards are. Every bot that counts cards starts here."""

from games.rules.cards import Card
from games.rules.moves import Action
from games.rules.seat_view import SeatView


class Tracker:
    def __init__(self, view: SeatView) -> None:
        # For each seat: the cards that it took from the pile and still holds; those, and any that
        # it drew from a stock whose order was known; and all that it discarded.
        self.taken: list[list[Card]] = [[] for _ in view.hand_sizes]
        self.known: list[list[Card]] = [[] for _ in view.hand_sizes]
        self.thrown: list[list[Card]] = [[] for _ in view.hand_sizes]
        self.turned: list[Card] = []  # the stock, front first, if it was once the pile
        self.upcards: list[Card] = []  # for each event, the last card to have topped the pile
        pile, upcard = [view.first_upcard], view.first_upcard
        for event in view.log:
            seat, move = event.seat, event.move
            self.upcards.append(upcard := pile[-1] if pile else upcard)
            if move.action is Action.DRAW_DISCARD:
                self.taken[seat] += event.taken
                self.known[seat] += event.taken
                del pile[-len(event.taken) :]
            elif move.action is Action.DRAW_STOCK and self.turned:
                self.known[seat].append(self.turned.pop(0))
            elif move.action is Action.DISCARD:
                pile += move.cards
                self.thrown[seat] += move.cards
            if (move.cards or move.then) and self.known[seat] + self.taken[seat]:
                self._played(seat, move.played)
            if event.turned_over:
                self.turned, pile = pile[:-1], pile[-1:]

    def _played(self, seat: int, cards: tuple[Card, ...]) -> None:
        for held in (self.taken[seat], self.known[seat]):
            for card in cards:
                if card in held:
                    held.remove(card)
