"""What a seat that remembers every discard knows of the next player's hand."""

from collections import Counter

from games.bots.pile_memory import PileMemory
from games.rules.canasta.melds import CANASTA, WILD, wilds_in
from games.rules.canasta.variant import CanastaView
from games.rules.cards import Card

THROWN_LATELY = 3  # discards
# How much likelier a hidden card is to be held than chance would have it.
IF_THROWN, IF_MELDED, OTHERWISE = 0.25, 0.4, 1.2
WOULD_OPEN, WOULD_SPEND_A_WILD = 0.6, 0.5


class Memory(PileMemory):
    def __init__(self, view: CanastaView) -> None:
        super().__init__(view, sum((*(m.cards for m in view.melds), *view.red_threes), ()))
        self.view, self.next = view, (view.to_move + 1) % len(view.hand_sizes)
        self.theirs = {meld[0][0]: meld for meld in view.tally(self.next % 2).melds}
        self.known = Counter(card[0] for card in self.shown[self.next] if card not in WILD)
        self.out = Counter(card[0] for card in self.unseen.elements() if card not in WILD)
        hidden = view.hand_sizes[self.next] - len(self.shown[self.next])
        self.share = hidden / max(self.unseen.total(), 1)

    def _holds(self, rank: str) -> tuple[float, float]:
        """The chances of at least one card of the rank, and of at least two."""
        thrown = any(card[0] == rank for card in self.thrown[self.next][-THROWN_LATELY:])
        bias = IF_THROWN if thrown else IF_MELDED if rank in self.theirs else OTHERWISE
        each, copies = min(self.share * bias, 0.95), self.out[rank]
        none = (1 - each) ** copies
        one = copies * each * (1 - each) ** (copies - 1)
        chances = (1.0, 1.0, 1 - none, 1 - none - one)[2 - min(self.known[rank], 2) :]
        return chances[0], chances[1]

    def takes(self, card: Card, *, frozen: bool) -> float:
        """The chance that the next player takes the pile with this card on top."""
        meld = self.theirs.get(card[0], ())
        is_closed = self.view.rules.closed_canastas and len(meld) >= CANASTA
        if card in WILD or card[0] == "3" or is_closed:
            return 0
        one, pair = self._holds(card[0])
        if not self.theirs:
            return pair * WOULD_OPEN
        if frozen:
            return pair
        if meld:
            return 1
        wilds = sum(self.unseen[each] for each in WILD)
        has_wild = 1 if wilds_in(self.shown[self.next]) else 1 - (1 - self.share) ** wilds
        return pair + (one - pair) * has_wild * WOULD_SPEND_A_WILD
