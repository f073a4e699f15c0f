"""The Daily's days, which are UTC dates wherever the visitor is."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from leaderboard.boards import utc_today

DAY = timedelta(days=1)
GRACE = timedelta(hours=1)

today = utc_today


def ends_at(day: date) -> datetime:
    return datetime.combine(day + DAY, time(), UTC)


def closes_at(day: date) -> datetime:
    """When the day's ranking is final, and its secrets open."""
    return ends_at(day) + GRACE


def oldest_open_day() -> date:
    """Yesterday until its ranking closes, and then today."""
    return (timezone.now() - GRACE).date()
