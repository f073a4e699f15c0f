"""How near a hand is to going out.

A hand of n cards goes out by becoming n cards that can all be laid, with one more to discard. Its
finishing chances are the sum, over every such finished hand, of the product of its missing cards'
supply: roughly, how many finishes it can expect to reach soon.

The sum is the coefficient of x^n in a polynomial, where x counts the cards of the finished hand.
Each polynomial is packed into one integer, so that multiplying two is a single step.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from math import prod

from games.bots.classic.layouts import LADDER, SAME_RANK, Table, extensions
from games.rules.arrangements import is_set
from games.rules.cards import DECK, SUITS, Card, Cards, without

# Melds that others have yet to lay will take cards too: some held now, some still to be drawn.
HELD_FITS_LATER = 0.03
DRAWN_FITS_LATER = 0.1
SUPPLY_CAP = 0.8  # no card to come is as good as one in hand

_UNIT_BITS = 9  # a card in hand weighs 2**9
_TERM_BITS = 128  # room for the product of ten cards, many times over
_HELD = 1 << _UNIT_BITS + _TERM_BITS
_LADDERS = {suit: [rank + suit for rank in LADDER] for suit in SUITS}
# Longer runs are two shorter ones.
_RUNS = [
    tuple(ladder[low : low + length])
    for ladder in _LADDERS.values()
    for length in (3, 4, 5)
    for low in range(len(ladder) - length + 1)
]
# By whether aces may be high.
_RUNS_WITH = {
    high: {
        card: [
            (without(run, [card]), 0)
            for run in _RUNS
            if card in run and (high or run[-1][0] != "A")
        ]
        for card in DECK
    }
    for high in (True, False)
}

# A holding is packed too: three bits for each different card, counting its copies. The open ends
# of the table's melds are in it as well, so that two lay-offs cannot claim the same one.
_SLOT_BITS = 3
_GUARDS = sum(4 << _SLOT_BITS * slot for slot in range(128))

# What a card could be laid with, as a holding, and the polynomial of the ways to complete it.
_Groups = dict[int, int]


def _term(weight: float) -> int:
    return round(weight * (1 << _UNIT_BITS)) << _TERM_BITS


def supply_terms(supply: Mapping[Card, float]) -> dict[Card, int]:
    """How readily each card may come, where one in hand weighs 1, packed as polynomial terms."""
    return {card: _term(min(weight, SUPPLY_CAP)) for card, weight in supply.items()}


class FinishingChances:
    """The finishing chances of hands of `size` cards out of `hand`, which may hold one more."""

    def __init__(
        self, hand: Cards, table: Table, missing: dict[Card, int], size: int, ace_high: bool = True
    ) -> None:
        self._hand, self._table, self._missing, self._size = hand, table, missing, size
        self._ace_high = ace_high
        self._cut = (1 << _TERM_BITS * (size + 1)) - 1
        self._slots: dict[Card, int] = {}
        self._chains: dict[Cards, int] = {}
        # Each group is filed under its last slot, so a holding can be taken apart from the end.
        self._groups: list[_Groups] = []
        self._whole = 0
        for chains in _ends(table, ace_high):
            if fresh := [chain for chain in chains if chain not in self._chains]:
                ways = sum(prod(map(missing.__getitem__, chain)) for chain in fresh)
                self._chains.update(dict.fromkeys(fresh, self._add_slot({0: ways}, 1)))
        self._guards = _GUARDS & (1 << _SLOT_BITS * (len(self._groups) + len(hand))) - 1
        for card in dict.fromkeys(hand):
            self._slots[card] = 1 << _SLOT_BITS * len(self._groups)
            self._add_slot(self._groups_with(card), hand.count(card))
        later = _term(DRAWN_FITS_LATER)
        self._sums = {0: 1 + later + later**2 + later**3}

    def held(self) -> float:
        return self._read(self._sum(self._whole))

    def without(self, card: Card) -> float:
        return self._read(self._sum(self._whole - self._slots[card]))

    def after_drawing(self, card: Card, discards: Cards) -> float:
        """The finishing chances once this card has replaced the best of `discards`."""
        if card in self._slots:
            twinned = FinishingChances(
                (*self._hand, card), self._table, self._missing, self._size, self._ace_high
            )
            return max(map(twinned.without, discards))
        groups = self._groups_with(card)
        return self._read(
            max(
                self._sum(others) + self._laid(groups, others) & self._cut
                for others in (self._whole - self._slots[discard] for discard in discards)
            )
        )

    def _add_slot(self, groups: _Groups, copies: int) -> int:
        slot = 1 << _SLOT_BITS * len(self._groups)
        self._groups.append(groups)
        self._whole += copies * slot
        return slot

    def _read(self, polynomial: int) -> float:
        return (polynomial >> _TERM_BITS * self._size) / (1 << _UNIT_BITS * self._size)

    def _sum(self, holding: int) -> int:
        """The last card is either thrown away, with its twin, or laid with some of the others."""
        if holding not in self._sums:
            last = (holding.bit_length() - 1) // _SLOT_BITS
            slot = 1 << _SLOT_BITS * last
            ways = self._sum(holding & slot - 1) + self._laid(self._groups[last], holding - slot)
            self._sums[holding] = ways & self._cut
        return self._sums[holding]

    def _laid(self, groups: _Groups, others: int) -> int:
        guards, ways = self._guards, 0
        guarded = others | guards
        for mates, completions in groups.items():
            # Taking away a card that is not there borrows its slot's guard bit.
            if guarded - mates & guards == guards:
                ways += completions * self._sum(others - mates)
        return ways

    def _groups_with(self, card: Card) -> _Groups:
        """The groups that the card makes with those that have a slot so far."""
        slots, missing = self._slots, self._missing
        groups = {0: _term(HELD_FITS_LATER)}
        layoffs = [
            (without(chain, [card]), end) for chain, end in self._chains.items() if card in chain
        ]
        for others, mates in _RUNS_WITH[self._ace_high][card] + layoffs:
            ways = _HELD
            for other in others:
                if other in slots:
                    mates += slots[other]
                    ways <<= _UNIT_BITS + _TERM_BITS
                elif not (ways := ways * missing[other]):
                    break
            else:
                groups[mates] = groups.get(mates, 0) + ways

        one = two = three = 0  # the ways to draw that many more of the rank
        for term in map(missing.__getitem__, SAME_RANK[card]):
            one, two, three = one + term, two + one * term, three + two * term
        alike = [slots[other] for other in self._hand if other[0] == card[0] and other in slots]
        if card in slots:
            alike.remove(slots[card])
        for count, drawn in enumerate((two + three, one + two, 1 + one, 1)):
            for mates in dict.fromkeys(map(sum, combinations(alike, count))):
                ways = drawn << (_UNIT_BITS + _TERM_BITS) * (count + 1)
                groups[mates] = groups.get(mates, 0) + ways
        return groups


def _ends(table: Table, ace_high: bool) -> Iterator[list[Cards]]:
    """For each open end of a meld, what it can take. Three in a row would be a meld anyway."""
    for meld in table:
        fitting = extensions(meld, ace_high)
        if is_set(meld):
            yield [(card,) for card in fitting]
            continue
        for card, longer in fitting.items():
            yield [
                (card,),
                *((card, more) for more in extensions(longer, ace_high) if more not in fitting),
            ]
