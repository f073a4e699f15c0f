"""What winning or losing a hand is worth, given the match score."""

import math

from games.bots.classic.memory import Memory
from games.bots.match_score import points_needed
from games.rules.cards import VALUE

# A seat's chance of the match goes as 1 / (points needed + SLACK) ** STEEPNESS.
SLACK = 60.0
STEEPNESS = 3.0
USUAL_PENALTY = 15  # left in a losing hand
# Players keep low cards and lay high ones, so a hand holds less than its share of the deck.
THRIFT = 0.9


class Stakes:
    """Values an ending by the chance of the match, scaled to points.

    A usual hand swings by its points and by the share of them that a rival would have gained.
    """

    def __init__(self, memory: Memory) -> None:
        view = memory.view
        self.seat, self.opened = view.to_move, view.opened
        self.needs = points_needed(view)
        self.rummy_factor = 2 if view.rules.rummy_doubles else 1
        self.claims = [math.pow(need + SLACK, -STEEPNESS) for need in self.needs]
        self.penalties = {
            seat: THRIFT * sum(VALUE[card] * copies for card, copies in hand.items())
            for seat, hand in memory.in_hand.items()
        }
        self.pot = sum(self.penalties.values())
        self.now = self.claims[self.seat] / sum(self.claims)
        rivals = len(memory.rivals)
        usual = USUAL_PENALTY * rivals + 10
        lost = sum(self._match_chance(seat, usual) for seat in memory.rivals) / rivals
        self.scale = usual * (1 + 1 / rivals) / (self._match_chance(self.seat, usual) - lost)

    def winning(self, factor: float) -> float:
        """Going out, for that multiple of what the rivals hold now."""
        return self._worth(self.seat, factor * self.pot)

    def losing(self, winner: int, penalty: float, share: float = 1.0) -> float:
        """Being caught with `penalty`, when the others hold that share of what they do now."""
        points = penalty + share * (self.pot - self.penalties[winner])
        return self._worth(winner, points if winner in self.opened else self.rummy_factor * points)

    def _worth(self, winner: int, points: float) -> float:
        return self.scale * (self._match_chance(winner, points) - self.now)

    def _match_chance(self, winner: int, points: float) -> float:
        short = self.needs[winner] - points
        # The points are an estimate, so the target is reached with some chance.
        reached = (1 - math.tanh(short / (0.3 * points + 4))) / 2
        claim = math.pow(max(short, 0) + SLACK, -STEEPNESS)
        whole = sum(self.claims) - self.claims[winner] + claim
        if winner == self.seat:
            return reached + (1 - reached) * claim / whole
        return (1 - reached) * self.claims[self.seat] / whole
