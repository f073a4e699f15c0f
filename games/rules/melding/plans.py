"""Finds the melds and lay-offs that take the most points out of a hand, jokers included."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple

from games.rules import moves
from games.rules.arrangements import Arrangement, is_set
from games.rules.cards import JOKER, RANK, Card, Cards, by_rank, faces, joker_as, without
from games.rules.errors import IllegalMove
from games.rules.melding import jokers
from games.rules.melding.laying import Laying
from games.rules.moves import Action, Move

# Past this many positions the search turns greedy. Only a hand that took a long pile gets there.
SEARCH_LIMIT = 4000
JOKER_OPENINGS = 24  # the most ways to lay an owed joker that are compared
LONGEST_RUN = 5  # a longer one is two shorter ones


class _Group(NamedTuple):
    mask: int  # a bit for each card of the hand, and for the open end that a lay-off takes
    jokers: int
    worth: float
    cards: Cards
    meld: int | None


_Choice = tuple[float, tuple[_Group, ...]]


class Plan(NamedTuple):
    moves: tuple[Move, ...]  # legal in this order
    end: Laying


class Planner:
    """`worth` is what laying each card gains, and `low_ace` what an ace beside a 2 does."""

    def __init__(
        self, laying: Laying, worth: Mapping[Card, float], low_ace: float | None = None
    ) -> None:
        self._laying, self._worth = laying, worth
        self._low_ace = worth["AC"] if low_ace is None else low_ace
        self._cards = by_rank(card for card in laying.held if card != JOKER)
        self._jokers = len(laying.held) - len(self._cards)
        self._bits: dict[Card, list[int]] = {}
        for place, card in enumerate(self._cards):
            self._bits.setdefault(card, []).append(1 << place)
        self._groups = sorted((*self._melds(), *self._layoffs()), key=lambda group: -group.worth)
        self._by_lowest: dict[int, list[_Group]] = {}
        self._whole = 0
        for group in self._groups:
            self._by_lowest.setdefault(group.mask & -group.mask, []).append(group)
            self._whole |= group.mask
        self._known: dict[tuple[int, int], _Choice] = {}

    def best(self, *, keep: Card | None = None, joker_cost: float = 0) -> Plan:
        """Holds back `keep`. With a `joker_cost`, lays a joker only where it gains that much."""
        if self._laying.owed == JOKER:
            return self._joker_first(keep, joker_cost)
        mask, wild = self._whole, self._jokers - (keep == JOKER)
        if keep and keep != JOKER:
            mask &= ~self._bits[keep][-1]
        choices = (self._opened(mask, used) for used in range(0 if joker_cost else wild, wild + 1))
        _, groups = max(
            choices, key=lambda each: each[0] - joker_cost * sum(g.jokers for g in each[1])
        )
        spare = 0 if joker_cost else wild - sum(group.jokers for group in groups)
        return self._carried_out(groups, spare)

    def way_out(self) -> Plan | None:
        """A plan that leaves no card, or only one to discard."""
        loose = [card for place, card in enumerate(self._cards) if not self._whole >> place & 1]
        if len(loose) > 1:
            return None
        for keep in loose or (None, *dict.fromkeys(self._laying.held)):
            if len((plan := self.best(keep=keep)).end.held) <= 1 and not plan.end.owed:
                return plan
        return None

    def _joker_first(self, keep: Card | None, joker_cost: float) -> Plan:
        """An owed joker may go where no group needs it, so first moves are tried in turn."""
        plans = []
        for move in self._laying.moves_with(JOKER):
            after = self._laying.after(move)
            if not keep or keep in after.held:
                planner = Planner(after, self._worth, self._low_ace)
                rest = planner.best(keep=keep, joker_cost=joker_cost)
                plans.append(Plan((move, *rest.moves), rest.end))
                if not rest.end.held or len(plans) == JOKER_OPENINGS:
                    break
        return min(
            plans,
            key=lambda plan: sum(map(self._worth.__getitem__, plan.end.held)),
            default=Plan((), self._laying),
        )

    def _opened(self, mask: int, wild: int) -> _Choice:
        """The best groups, led by one that may be laid first."""
        laying = self._laying
        if laying.may_lay_off and not laying.owed:
            return self._search(mask, wild)
        best: _Choice = 0, ()
        for group in self._groups:
            if group.mask & ~mask or group.jokers > wild:
                continue
            pays = not laying.owed or laying.owed in faces(group.cards)
            if pays and (laying.may_lay_off or not group.meld):
                worth, rest = self._search(mask ^ group.mask, wild - group.jokers)
                if worth + group.worth > best[0]:
                    best = worth + group.worth, (group, *rest)
        return best

    def _search(self, mask: int, wild: int) -> _Choice:
        while mask and (mask & -mask) not in self._by_lowest:
            mask &= mask - 1
        if not mask:
            return 0, ()
        if known := self._known.get((mask, wild)):
            return known
        best: _Choice = 0, ()
        for group in self._by_lowest[mask & -mask]:
            if not group.mask & ~mask and group.jokers <= wild:
                worth, rest = self._search(mask ^ group.mask, wild - group.jokers)
                if worth + group.worth > best[0]:
                    best = worth + group.worth, (group, *rest)
                if len(self._known) > SEARCH_LIMIT:
                    break
        else:
            if (skipping := self._search(mask & mask - 1, wild))[0] > best[0]:
                best = skipping
        self._known[mask, wild] = best
        return best

    def _carried_out(self, groups: tuple[_Group, ...], spare: int) -> Plan:
        laying, made = self._laying, []
        steps = [Move(Action.LAYOFF if g.meld else Action.MELD, g.cards, g.meld) for g in groups]
        for move in steps:
            try:
                laying = laying.after(move)
            except IllegalMove:  # it would leave no discard, or put a second ace in a run
                continue
            made.append(move)
        while spare > 0 and (last := _joker_alone(laying, spare)):
            laying, spare = laying.after(last), spare - len(last.cards)
            made.append(last)
        return Plan(tuple(made), laying)

    def _grouped(self, cards: Cards, meld: int | None = None, end: int = 0) -> Iterator[_Group]:
        """One group for each choice among twins."""
        natural = [card for card in cards if card in self._bits]
        wild = len(cards) - len(natural)
        # Of two ways that gain alike, the one with fewer jokers and fewer moves is better.
        worth = sum(self._worth[card] for card in natural) - 0.01 * wild - 0.001
        beside = cards + (self._laying.table[meld - 1] if meld else ())
        if any(card[0] == "A" for card in natural) and any(card[-2] == "2" for card in beside):
            worth += self._low_ace - self._worth["AC"]
        for bits in product(*map(self._bits.__getitem__, natural)):
            if len(set(bits)) == len(bits):
                yield _Group(sum(bits) | end, wild, worth, cards, meld)

    def _melds(self) -> Iterator[_Group]:
        held, wild, ace_high = self._cards, self._jokers, self._laying.ace_high
        threes = {run: None for card in held for run in jokers.runs_of_three_with(card, ace_high)}
        for run in threes:
            if (run[0] in held) + (run[1] in held) + (run[2] in held) + wild < 3:
                continue
            for laid in jokers.fillings(run, held, min(wild, 2)):
                yield from self._grouped(laid)
        for card in self._bits:
            rungs = jokers.ladder(card[1], ace_high)[RANK[card] :][:LONGEST_RUN]
            for length in range(4, len(rungs) + 1):
                if (last := rungs[length - 1]) in held:
                    for between in jokers.fillings(rungs[1 : length - 1], held, wild):
                        yield from self._grouped((card, *between, last))
        for rank in dict.fromkeys(card[0] for card in held):
            alike = [card for card in held if card[0] == rank]
            for size in range(2 if wild else 3, min(len(alike), 4) + 1):
                for laid in dict.fromkeys(combinations(alike, size)):
                    yield from self._grouped(laid + jokers.fill_set(rank, laid, int(size == 2)))

    def _layoffs(self) -> Iterator[_Group]:
        held, ace_high, end = self._cards, self._laying.ace_high, 1 << len(self._cards)
        for number, meld in enumerate(self._laying.table, 1):
            if is_set(meld):
                for card in jokers.single_layoffs(meld, ace_high):
                    if card in held:
                        yield from self._grouped((card,), number, end)
                end <<= 1
                continue
            for onward in jokers.open_ends(meld, ace_high):
                for place, card in enumerate(onward[: LONGEST_RUN - 1]):
                    if card in held:
                        for between in jokers.fillings(onward[:place], held, self._jokers):
                            yield from self._grouped((*between, card), number, end)
                end <<= 1


def _joker_alone(laying: Laying, spare: int) -> Move | None:
    """A move that lays nothing but jokers."""
    found = [
        moves.layoff(fitting[-1], number)
        for number, meld in enumerate(laying.table, 1)
        if (fitting := jokers.single_layoffs(meld, laying.ace_high))
    ]
    if spare >= 3:
        found.append(moves.meld(tuple(map(joker_as, ("JS", "QS", "KS")))))
    return next(filter(laying.allows, found), None)


def arrangement(held: Cards, values: Mapping[Card, int], ace_high: bool) -> Arrangement:
    table = Planner(Laying(held, (), ace_high, keeps_discard=False), values).best().end.table
    melds = tuple(map(faces, table))
    return Arrangement(melds, by_rank(without(held, sum(melds, ()))))
