"""The moderator's desk."""

from leaderboard.admin import cases, log, players, scores  # noqa: F401
