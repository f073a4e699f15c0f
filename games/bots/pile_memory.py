"""What the moves so far show of the other hands, in a game with jokers or deep draws."""

from collections import Counter

from games.bots.advice import Belief
from games.rules.cards import DECK, Card, Cards, faces
from games.rules.moves import Action
from games.rules.seat_view import SeatView


class PileMemory:
    def __init__(self, view: SeatView, face_up: Cards = ()) -> None:
        """`face_up` is the cards on show outside the pile."""
        self.shown: list[list[Card]] = [[] for _ in view.hand_sizes]  # taken, and still held
        self.thrown: list[list[Card]] = [[] for _ in view.hand_sizes]
        pile = [view.first_upcard]
        for event in view.log:
            move, held = event.move, self.shown[event.seat]
            if move.action is Action.DRAW_DISCARD:
                held += pile[-move.depth :]
                del pile[-move.depth :]
            elif move.action is Action.DISCARD:
                pile += move.cards
                self.thrown[event.seat] += move.cards
            for card in faces(move.cards):
                if card in held:
                    held.remove(card)
            if event.turned_over:
                del pile[:-1]
        self.shown[view.to_move] = list(view.hand)
        # The copies of each card that are in the stock or hidden in a hand.
        self.unseen = Counter(view.rules.all_cards(len(view.hand_sizes)))
        self.unseen.subtract(sum(self.shown, [*view.pile, *face_up]))

    def belief(self, seat: int, size: int) -> Belief:
        """What the seat has shown, and an even share of all that is unseen."""
        shown = self.shown[seat]
        share = (size - len(shown)) / max(self.unseen.total(), 1)
        chances = {card: 1 - (1 - share) ** self.unseen[card] for card in DECK}
        return Belief(seat, chances | dict.fromkeys(shown, 1.0))
