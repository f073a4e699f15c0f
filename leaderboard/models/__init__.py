from leaderboard.models.moderation import Act, Case, Notice, Report, Ruling, RulingValues
from leaderboard.models.scores import Score, Standing, opponents, rule_sets

__all__ = [
    "Act",
    "Case",
    "Notice",
    "Report",
    "Ruling",
    "RulingValues",
    "Score",
    "Standing",
    "opponents",
    "rule_sets",
]
