"""What follows a knock: the melds laid, the lay-offs and the points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

from games.rules.arrangements import Arrangement, is_set
from games.rules.cards import RANK, RANKS, SUITS, Cards, by_rank, total, without
from games.rules.gin.melds import best_arrangement, best_arrangements, deadwood
from games.rules.results import Outcome, Result

if TYPE_CHECKING:
    from games.rules.gin.variant import GinRules

BONUS = {Outcome.KNOCK: 0, Outcome.UNDERCUT: 25, Outcome.GIN: 25, Outcome.BIG_GIN: 31}
BIG_GIN_EXTRA = 6


def bonus_for(outcome: Outcome, rules: GinRules) -> int:
    if outcome is Outcome.UNDERCUT:
        return rules.undercut_bonus
    if outcome is Outcome.KNOCK:
        return 0
    return rules.gin_bonus + BIG_GIN_EXTRA * (outcome is Outcome.BIG_GIN)


@dataclass(frozen=True, slots=True)
class Showdown:
    knocker: int
    laid: Arrangement
    layoffs: tuple[Cards, ...]  # for each of the knocker's melds
    defence: Arrangement
    outcome: Outcome
    multiplier: int
    house_bonus: int | None = None  # where a house rule replaces the usual one

    @property
    def difference(self) -> int:
        return abs(self.defence.deadwood - self.laid.deadwood)

    @property
    def bonus(self) -> int:
        return BONUS[self.outcome] if self.house_bonus is None else self.house_bonus

    @property
    def result(self) -> Result:
        winner = 1 - self.knocker if self.outcome is Outcome.UNDERCUT else self.knocker
        return Result(self.outcome, winner, (self.difference + self.bonus) * self.multiplier)


def show_down(
    rules: GinRules, knocker: int, held: Cards, defender: Cards, multiplier: int = 1
) -> Showdown:
    """Scores a knock that keeps `held` against the defender's cards."""
    arrangements = list(best_arrangements(held, rules))
    if not arrangements[0].unmelded:
        laid = arrangements[0]
        big = rules.knocks_by_discarding and len(held) == 11
        outcome = Outcome.BIG_GIN if big else Outcome.GIN
        defence = best_arrangement(defender, rules)
        layoffs: tuple[Cards, ...] = ((),) * len(laid.melds)
    else:
        laid, layoffs, defence = max(
            ((laid, *_defend(rules, laid, defender)) for laid in arrangements),
            key=lambda choice: choice[2].deadwood,
        )
        outcome = Outcome.KNOCK if laid.deadwood < defence.deadwood else Outcome.UNDERCUT
    bonus = bonus_for(outcome, rules)
    house_bonus = None if bonus == BONUS[outcome] else bonus
    return Showdown(knocker, laid, layoffs, defence, outcome, multiplier, house_bonus)


def _defend(
    rules: GinRules, laid: Arrangement, defender: Cards
) -> tuple[tuple[Cards, ...], Arrangement]:
    def choices() -> Iterator[tuple[tuple[Cards, ...], Cards]]:
        for layoffs in product(*(_layoffs_on(meld, defender, rules) for meld in laid.melds)):
            gone = [card for added in layoffs for card in added]
            if len(set(gone)) == len(gone):  # a card that fits two melds joins only one
                yield layoffs, without(defender, gone)

    if rules.defender_melds:
        layoffs, kept = min(choices(), key=lambda choice: deadwood(choice[1], rules))
        return layoffs, best_arrangement(kept, rules)
    layoffs, kept = min(choices(), key=lambda choice: total(choice[1]))
    return layoffs, Arrangement((), by_rank(kept))


def _layoffs_on(meld: Cards, defender: Cards, rules: GinRules) -> list[Cards]:
    """Each group of the defender's cards that the meld can take, the empty one first."""
    if is_set(meld):
        return [(), *((meld[0][0] + suit,) for suit in SUITS if meld[0][0] + suit in defender)]

    def chains(ranks: str) -> Iterator[Cards]:
        chain: Cards = ()
        yield chain
        for rank in ranks:
            if rank + meld[0][1] not in defender:
                return
            chain += (rank + meld[0][1],)
            yield chain

    below, above = chains(RANKS[: RANK[meld[0]]][::-1]), chains(RANKS[RANK[meld[-1]] + 1 :])
    room = rules.longest_run - len(meld)
    return [low + high for low, high in product(below, above) if len(low + high) <= room]
