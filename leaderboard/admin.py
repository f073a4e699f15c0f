"""Where Django looks for the app's admin."""

from leaderboard.moderation.admin import cases, log, players, scores  # noqa: F401
