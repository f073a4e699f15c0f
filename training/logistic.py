"""Logistic regression in plain Python."""

from dataclasses import dataclass, field
from operator import mul

from games.bots.classic.odds import Features, chance

RIDGE = 1.0


@dataclass(slots=True)
class Evidence:
    features: list[Features] = field(default_factory=list)
    outcomes: list[float] = field(default_factory=list)

    def add(self, features: Features, outcome: float) -> None:
        self.features.append(features)
        self.outcomes.append(outcome)

    def fit(self) -> Features:
        """Ridge logistic regression, by Newton's method."""
        columns = [list(map(float, column)) for column in zip(*self.features, strict=True)]
        weights = [0.0] * len(columns)
        for _ in range(9):
            chances = [chance(weights, features) for features in self.features]
            errors = [won - p for won, p in zip(self.outcomes, chances, strict=True)]
            spreads = [p * (1 - p) for p in chances]
            system = []
            for index, column in enumerate(columns):
                weighted = list(map(mul, column, spreads))
                row = [sum(map(mul, weighted, other)) for other in columns]
                row[index] += RIDGE
                system.append([*row, sum(map(mul, column, errors)) - RIDGE * weights[index]])
            weights = [weight + step for weight, step in zip(weights, solve(system), strict=True)]
        return [round(weight, 3) for weight in weights]


def solve(system: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    for index in range(len(system)):
        pivot = [entry / system[index][index] for entry in system[index]]
        system = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return [row[-1] for row in system]
