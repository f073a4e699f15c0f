"""A day's results as one visitor may see them."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from django.db.models import Count
from django.utils import timezone

from games.daily import calendar
from games.daily.models import Attempt, Challenge
from games.daily.streaks import Streak, streak_of
from games.players.models import Player
from leaderboard import ranking, standings
from leaderboard.models import Standing

BAND = 10  # points to a bar of the histogram


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    marked: bool


@dataclass(frozen=True)
class DayResults:
    challenge: Challenge
    tries: list[Attempt]
    own: Standing | None
    bars: list[Bar]
    streak: Streak
    moderating: bool

    @property
    def finished(self) -> list[Attempt]:
        return [attempt for attempt in self.tries if attempt.finished_at]

    @property
    def ranked(self) -> Attempt | None:
        return next((attempt for attempt in self.finished if attempt.ranked), None)

    @property
    def best(self) -> int:
        return max((attempt.points for attempt in self.finished), default=0)

    @property
    def players(self) -> int:
        return sum(bar.count for bar in self.bars)

    @property
    def is_open(self) -> bool:
        return self.moderating or not self.challenge.is_secret

    @property
    def shows_par(self) -> bool:
        return not self.challenge.is_secret or bool(self.finished)

    @property
    def par(self) -> int | None:
        return self.challenge.par if self.shows_par else None

    @property
    def seconds_to_next_deal(self) -> int:
        """Counted here, as the visitor's own clock may be wrong."""
        return ceil((calendar.ends_at(calendar.today()) - timezone.now()).total_seconds())

    def share_text(self) -> str:
        """Says how it went, and nothing of the cards or of Par's score."""
        attempt, par = self.ranked, self.challenge.par
        if not attempt:
            return ""
        lines = [f"Daily Gin, {self.challenge.day:%-d %B %Y}"]
        if not attempt.won:
            lines.append("The House had the better of me.")
        elif par:
            filled = min(5, max(1, 5 * attempt.points // par))
            verdict = (
                ": Par beaten!" if attempt.points > par else ": Par!" * (attempt.points == par)
            )
            lines.append(f"{'◆' * filled}{'◇' * (5 - filled)} {attempt.points} points{verdict}")
        else:
            lines.append(f"{attempt.points} points")
        if self.own and self.own.listed:
            lines.append(f"Rank {self.own.rank} of {self.players}")
        return "\n".join([*lines, f"Streak: {self.streak.current}"])


def _histogram(challenge: Challenge, own: Standing | None) -> list[Bar]:
    counts = dict(ranking.listed(challenge.board).values_list("value").annotate(count=Count("*")))
    # Its width must not depend on Par, which may still be secret.
    edges = [0, 1, *range(BAND, max([70, *counts]) + BAND + 1, BAND)]
    return [
        Bar(
            f"{low}+" if low else "Lost",
            sum(count for points, count in counts.items() if low <= points < high),
            own is not None and low <= own.value < high,
        )
        for low, high in pairwise(edges)
    ]


def results_for(challenge: Challenge, player: Player | None, moderating: bool) -> DayResults:
    standings.lift_expired_bans()
    tries = list(player.attempts.filter(challenge=challenge).order_by("pk")) if player else []
    own = ranking.place(challenge.board, player)
    bars = _histogram(challenge, own)
    return DayResults(challenge, tries, own, bars, streak_of(player), moderating)
