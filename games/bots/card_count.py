"""Where the cards can be, for a seat that remembers every move. It holds no guesses."""

from collections import Counter
from itertools import combinations_with_replacement

from games.rules.cards import DECK, SUITS, Card, Cards, without
from games.rules.moves import Action
from games.rules.seat_view import SeatView


class CardCount:
    def __init__(self, view: SeatView, laid: Cards = ()) -> None:
        following = (view.to_move + 1) % len(view.hand_sizes)
        shown: list[list[Card]] = [[] for _ in view.hand_sizes]
        pile = [view.first_upcard]
        turned: list[Card] = []  # the stock, once it is a pile that was turned over
        for event in view.log:
            held, move = shown[event.seat], event.move
            if move.action is Action.DRAW_DISCARD:
                held.append(pile.pop())
            elif move.action is Action.DRAW_STOCK and turned:
                held.append(turned.pop(0))
            elif move.action is Action.DISCARD:
                pile += move.cards
            for card in move.cards:
                if card in held:
                    held.remove(card)
            if event.turned_over:
                turned, pile = pile[:-1], pile[-1:]
        shown[view.to_move] = list(view.hand)
        seen = Counter(sum(shown, [*view.pile, *laid, *turned]))
        self.unseen = Counter(DECK * view.rules.decks(len(shown))) - seen
        # The copies of each card that may be in the stock.
        self.drawable = self.unseen if view.stock_size > len(turned) else Counter(turned)
        # What the next player is known to hold, and how many cards besides.
        self.shown = Counter(shown[following])
        self.hidden = view.hand_sizes[following] - self.shown.total()

    def may_be_safer(self, card: Card, other: Card, ladder: str) -> bool:
        """Whether the next player may be able to meld `other`, and is not known to meld `card`.

        `ladder` is the ranks in the order that runs follow.
        """
        needs = (Counter(pair) - self.shown for pair in _partners(other, ladder))
        possible = any(need.total() <= self.hidden and not need - self.unseen for need in needs)
        return possible and all(Counter(pair) - self.shown for pair in _partners(card, ladder))


def _partners(card: Card, ladder: str) -> list[Cards]:
    """The pairs that make a meld with the card."""
    rank, suit = card[0], card[1]
    runs = (tuple(each + suit for each in ladder[low : low + 3]) for low in range(len(ladder) - 2))
    sets = combinations_with_replacement([rank + each for each in SUITS], 2)
    return [*sets, *(without(run, [card]) for run in runs if card in run)]
