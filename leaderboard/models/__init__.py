from leaderboard.models.moderation import (
    OF_A_NAME,
    OF_FARMING,
    OF_HINDSIGHT,
    Act,
    Case,
    Flag,
    Notice,
    Report,
    Ruling,
    RulingValues,
    Title,
)
from leaderboard.models.scores import Score, Standing, opponents, rule_sets

__all__ = [
    "OF_A_NAME",
    "OF_FARMING",
    "OF_HINDSIGHT",
    "Act",
    "Case",
    "Flag",
    "Notice",
    "Report",
    "Ruling",
    "RulingValues",
    "Score",
    "Standing",
    "Title",
    "opponents",
    "rule_sets",
]
