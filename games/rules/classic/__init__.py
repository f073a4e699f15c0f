"""The Classic family: melds are laid face up, and the first one out wins."""

from games.rules.classic.state import MAX_TURNOVERS, ClassicState, LaidMeld

__all__ = ["MAX_TURNOVERS", "ClassicState", "LaidMeld"]
