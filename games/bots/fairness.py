"""What a hand's deal and draws gave a seat, beside what chance would: counts, means and variances.

Each mean and variance is exact, so those of many hands can simply be added up.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import ceil, comb, floor, perm, sqrt
from typing import NamedTuple

from games.bots.meld_pairs import neighbours, pairs_for
from games.bots.statistics import Counts
from games.rules.cards import JOKER, Card, Cards
from games.rules.moves import Action
from games.rules.records import Record

KINDS = ("pairs", "jokers", "draws")
SIDES = ("own", "others")
SURE = 2.576  # standard deviations: chance stays within them 99 times in 100


class Tally(NamedTuple):
    seen: float
    mean: float
    variance: float

    @property
    def range(self) -> tuple[int, int]:
        spread = SURE * sqrt(self.variance)
        return max(floor(self.mean - spread + 0.5), 0), ceil(self.mean + spread - 0.5)

    @property
    def is_usual(self) -> bool:
        return self.range[0] <= self.seen <= self.range[1]


def _go_together(card: Card, other: Card) -> bool:
    return other in neighbours(card, ace_high=False)


@cache
def _pair_moments(pack: Cards, size: int, hands: int) -> tuple[float, float]:
    """Of the pairs that go together within each of so many hands, from one pack."""
    links = [sum(_go_together(card, other) for other in pack) for card in pack]
    pairs, touching = sum(links) / 2, sum(each * (each - 1) for each in links)
    apart, cards = pairs * (pairs - 1) - touching, len(pack)
    mean = pairs * hands * comb(size, 2) / comb(cards, 2)
    # Two pairs with no card in common may lie in one hand, or in two.
    both = hands * perm(size, 4) + hands * (hands - 1) * perm(size, 2) ** 2
    square = (
        mean + touching * hands * perm(size, 3) / perm(cards, 3) + apart * both / perm(cards, 4)
    )
    return mean, square - mean**2


def _pairs(pack: Cards, hands: Sequence[Cards]) -> Tally:
    seen = sum(_go_together(*pair) for hand in hands for pair in combinations(hand, 2))
    return Tally(seen, *_pair_moments(pack, len(hands[0]), len(hands)))


def _jokers(pack: Cards, hands: Sequence[Cards]) -> Tally:
    dealt, share = sum(map(len, hands)), pack.count(JOKER) / len(pack)
    variance = dealt * share * (1 - share) * (len(pack) - dealt) / (len(pack) - 1)
    return Tally(sum(hand.count(JOKER) for hand in hands), dealt * share, variance)


def _helps(card: Card, held: Cards) -> bool:
    return card == JOKER or any(a in held and b in held for a, b in pairs_for(card, ace_high=False))


def draws(record: Record, seats: Sequence[int]) -> Tally:
    """Any card of a stock that nobody has seen is as likely as another to be on top."""
    seen = mean = variance = 0.0
    for state, move in zip(record.states(), record.moves, strict=False):
        is_unseen = state.stock and not state.turnovers
        if state.to_move in seats and move.action is Action.DRAW_STOCK and is_unseen:
            helpful = [_helps(card, state.held) for card in state.stock]
            chance = sum(helpful) / len(helpful)
            seen, mean, variance = (
                seen + helpful[0],
                mean + chance,
                variance + chance * (1 - chance),
            )
    return Tally(seen, mean, variance)


def counts(record: Record, seat: int) -> Counts:
    """Of a hand that was shuffled."""
    # From the deck, as a game may replace some of these cards before anyone moves.
    pack, players = record.rules.all_cards(record.players), record.players
    cards = record.deck[: players * record.rules.hand_size(players)]
    dealt = [cards[(each - record.leader) % players :: players] for each in range(players)]
    found: Counter[str] = Counter(shuffled=1)
    for side, seats in zip(
        SIDES, ([seat], [n for n in range(record.players) if n != seat]), strict=True
    ):
        hands = [dealt[each] for each in seats]
        tallies = _pairs(pack, hands), _jokers(pack, hands), draws(record, seats)
        for kind, tally in zip(KINDS, tallies, strict=True):
            found.update({f"{side} {kind} {name}": n for name, n in tally._asdict().items()})
    return found


def tally_in(found: Counts, side: str, kind: str) -> Tally:
    return Tally(*(found.get(f"{side} {kind} {name}", 0) for name in Tally._fields))
