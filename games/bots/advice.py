"""What a game's coach says of a position: the ground for hints and reviews."""

from dataclasses import dataclass

from games.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    worth: float  # expected points; only differences within one position mean anything
