"""A table hosts one match after another, and a match is a row of hands."""

from games.play.models.hands import Hand, Move, Review
from games.play.models.matches import DAY, Ending, Match, MatchResult, Participant, Slowness
from games.play.models.shuffles import Sighting, SpentPromise, StandingCut
from games.play.models.tables import (
    OPEN_AND_LIVE,
    Arrival,
    Closing,
    Presence,
    Removal,
    Seat,
    Table,
    new_slug,
)

__all__ = [
    "DAY",
    "OPEN_AND_LIVE",
    "Arrival",
    "Closing",
    "Ending",
    "Hand",
    "Match",
    "MatchResult",
    "Move",
    "Participant",
    "Presence",
    "Removal",
    "Review",
    "Seat",
    "Sighting",
    "Slowness",
    "SpentPromise",
    "StandingCut",
    "Table",
    "new_slug",
]
