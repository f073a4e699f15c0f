"""Reports, sanctions, the log, and the admin in which moderators work."""

from leaderboard.moderation.sanctions import Moderator

__all__ = ["Moderator"]
