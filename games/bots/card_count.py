"""Where the cards can be, for a seat that remembers every move. It holds no guesses."""

from collections import Counter
from itertools import combinations_with_replacement

from games.bots.tracking import Tracker
from games.rules.cards import DECK, JOKER, SUITS, Card, Cards, without
from games.rules.seat_view import SeatView


class CardCount:
    def __init__(self, view: SeatView, laid: Cards = ()) -> None:
        following = (view.to_move + 1) % len(view.hand_sizes)
        tracker = Tracker(view)
        shown, turned = tracker.known, tracker.turned
        shown[view.to_move] = list(view.hand)
        seen = Counter(sum(shown, [*view.pile, *laid, *turned]))
        self.unseen = Counter(DECK * view.rules.decks(len(shown))) - seen
        # The copies of each card that may be in the stock.
        self.drawable = self.unseen if view.stock_size > len(turned) else Counter(turned)
        del self.drawable[JOKER]
        # What the next player is known to hold, and how many cards besides.
        self.shown = Counter(shown[following])
        self.hidden = view.hand_sizes[following] - self.shown.total()

    def may_be_safer(self, card: Card, other: Card, ladder: str) -> bool:
        """Whether the next player may be able to meld `other`, and is not known to meld `card`.

        `ladder` is the ranks in the order that runs follow.
        """
        needs = (Counter(pair) - self.shown for pair in _melding_pairs(other, ladder))
        possible = any(need.total() <= self.hidden and not need - self.unseen for need in needs)
        return possible and all(Counter(pair) - self.shown for pair in _melding_pairs(card, ladder))


def _melding_pairs(card: Card, ladder: str) -> list[Cards]:
    """The pairs that make a meld with the card."""
    rank, suit = card[0], card[1]
    runs = (tuple(each + suit for each in ladder[low : low + 3]) for low in range(len(ladder) - 2))
    sets = combinations_with_replacement([rank + each for each in SUITS], 2)
    return [*sets, *(without(run, [card]) for run in runs if card in run)]
