"""What the other hands may hold, in a game with jokers or deep draws."""

from collections import Counter

from games.bots.advice import Belief
from games.bots.tracking import Tracker
from games.rules.cards import DECK, Cards
from games.rules.seat_view import SeatView


class PileMemory:
    def __init__(self, view: SeatView, face_up: Cards = ()) -> None:
        """`face_up` is the cards on show outside the pile."""
        tracker = Tracker(view)
        self.shown, self.thrown = tracker.taken, tracker.thrown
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
