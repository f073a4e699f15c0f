"""Which boards there are, and the key under which each keeps its standings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from leaderboard.models import Score

HAND, MATCHES, RATING, DAILY, STREAK = "hand", "matches", "rating", "daily", "streak"
LADDER = "bots"
KINDS = {
    HAND: _("Best hand"),
    MATCHES: _("Matches won"),
    RATING: _("Ratings"),
    DAILY: _("Daily Gin"),
    STREAK: _("Streaks"),
    LADDER: _("Bots"),
}
UNITS = {
    HAND: _("Points"),
    MATCHES: _("Matches"),
    RATING: _("Rating"),
    DAILY: _("Points"),
    STREAK: _("Days"),
    LADDER: _("Rating"),
}
PERIODS = {
    "today": _("Today"),
    "week": _("This week"),
    "month": _("This month"),
    "all": _("All time"),
}
FIRST_GAME = next(iter(RULESETS.values()))


def utc_today() -> date:
    return timezone.now().date()


@dataclass(frozen=True)
class Board:
    kind: str = HAND
    rules: str = FIRST_GAME.id
    size: int = FIRST_GAME.table_sizes[0]
    opponent: str = bots_for(FIRST_GAME.id)[0].id
    period: str = "all"
    day: date = field(default_factory=utc_today)  # a day of the period, or the daily deal's

    @property
    def key(self) -> str:
        if self.kind == STREAK:
            return STREAK
        if self.kind == DAILY:
            return f"{DAILY}:{self.day}"
        if self.is_of_ratings:
            return f"{self.kind}:{self.rules}"
        span = self._span()
        period = f"{self.period}:{span[0]}" if span else self.period
        return f"{self.kind}:{self.rules}:{self.size}:{self.opponent}:{period}"

    @property
    def is_of_a_game(self) -> bool:
        return self.is_against_bots or self.is_of_ratings

    @property
    def is_of_ratings(self) -> bool:
        return self.kind in (RATING, LADDER)

    @property
    def is_against_bots(self) -> bool:
        return self.kind in (HAND, MATCHES)

    @property
    def ends_at(self) -> datetime | None:
        span = self._span()
        return datetime.combine(span[1], time(), UTC) if span else None

    def _span(self) -> tuple[date, date] | None:
        match self.period:
            case "today":
                return self.day, self.day + timedelta(days=1)
            case "week":
                monday = self.day - timedelta(days=self.day.weekday())
                return monday, monday + timedelta(days=7)
            case "month":
                first = self.day.replace(day=1)
                return first, (first + timedelta(days=31)).replace(day=1)
        return None


def boards_in(rules_id: str, kind: str = HAND, period: str = "all") -> list[Board]:
    """A game's board for each size of table and opponent, the usual one first."""
    return [
        Board(kind, rules_id, size, bot.id, period)
        for size in RULESETS[rules_id].table_sizes
        for bot in bots_for(rules_id)
    ]


def board_of(score: Score, kind: str = HAND, period: str = "all") -> Board:
    day = score.won_at.astimezone(UTC).date()
    return Board(kind, score.rules, score.size, score.opponent, period, day)


def boards_of(score: Score) -> Iterator[Board]:
    """The ordinary boards that a score counts on."""
    for kind, counts in ((HAND, score.points > 0), (MATCHES, score.wins_match)):
        for period in PERIODS if counts else ():
            yield board_of(score, kind, period)
