"""The arithmetic of ratings, on a scale where 400 points are odds of ten to one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain
from typing import NamedTuple

from openskill.models import BradleyTerryFull

START = 1500.0
PROVISIONAL_ABOVE = 75.0  # of sigma
VARIANCE_A_DAY = 20.0  # of absence: a regular is provisional again after about seven months
_BETA = 400 / math.log(10) / math.sqrt(2)


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.sigma > PROVISIONAL_ABOVE

    @property
    def established_for(self) -> timedelta:
        """How long an absence would take to make it provisional."""
        return timedelta(days=max(PROVISIONAL_ABOVE**2 - self.sigma**2, 0) / VARIANCE_A_DAY)


@dataclass(frozen=True)
class System:
    """`training.ratings` fits these. `verify` replays stored ratings, so they must not change."""

    start_sigma: float = 100.0
    tau: float = 4.0  # how far a player's strength may drift in one match

    @property
    def newcomer(self) -> Skill:
        return Skill(START, self.start_sigma)

    def after_absence(self, skill: Skill, away: timedelta) -> Skill:
        grown = math.sqrt(skill.sigma**2 + VARIANCE_A_DAY * max(away.days, 0))
        return Skill(skill.mu, min(grown, self.start_sigma))

    def after_match(
        self, skills: Sequence[Skill], places: Sequence[int], sides: Sequence[int] = ()
    ) -> list[Skill]:
        """Each pair of sides counts as one result. Equal places are a draw.

        `sides` has the same number for partners. Without it, each seat plays for itself.
        """
        teams: dict[int, list[int]] = {}
        for seat, side in enumerate(sides or range(len(skills))):
            teams.setdefault(side, []).append(seat)
        # The library's own damping of sigma would keep a player provisional for dozens of matches.
        model = BradleyTerryFull(beta=_BETA, tau=self.tau, gamma=lambda *_: 1 / (len(teams) - 1))
        rated = model.rate(
            [[model.rating(*skills[seat]) for seat in team] for team in teams.values()],
            ranks=[places[team[0]] for team in teams.values()],
        )
        after = dict(zip(chain(*teams.values()), chain(*rated), strict=True))
        return [Skill(after[seat].mu, after[seat].sigma) for seat in range(len(skills))]


def win_chance(own: Skill, other: Skill) -> float:
    spread = math.sqrt(2 * _BETA**2 + own.sigma**2 + other.sigma**2)
    return 1 / (1 + math.exp((other.mu - own.mu) / spread))


SYSTEM = System()
