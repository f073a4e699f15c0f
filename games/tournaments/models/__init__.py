from games.tournaments.models.clubs import IN_THE_CLUB, KEPT_OUT, Club, Membership, Role
from games.tournaments.models.tournaments import (
    Act,
    Deal,
    Entry,
    Format,
    Game,
    LogEntry,
    Outcome,
    Stage,
    State,
    Tournament,
)

__all__ = [
    "IN_THE_CLUB",
    "KEPT_OUT",
    "Act",
    "Club",
    "Deal",
    "Entry",
    "Format",
    "Game",
    "LogEntry",
    "Membership",
    "Outcome",
    "Role",
    "Stage",
    "State",
    "Tournament",
]
