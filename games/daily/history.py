"""A month of the Daily, in the same few queries however many days it has."""

from calendar import Calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Max

from games.daily import calendar
from games.daily.models import Attempt, Challenge
from games.players.models import Player
from leaderboard import standings
from leaderboard.boards import DAILY, Board
from leaderboard.models import Standing


@dataclass(frozen=True)
class Day:
    date: date
    mark: str = ""  # won, lost, practised, missed or open; "" where there is no deal
    points: int | None = None
    par: int | None = None
    top: int | None = None
    players: int = 0


def _mark(day: date, finished: list[Attempt]) -> tuple[str, int | None]:
    for attempt in finished:
        if attempt.ranked:
            return "won" if attempt.won else "lost", attempt.points
    if finished:
        return "practised", max(attempt.points for attempt in finished)
    return "open" if day == calendar.today() else "missed", None


def weeks_of(month: date, first_day: date, player: Player | None) -> list[list[Day | None]]:
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    in_month = [day for week in weeks for day in week if day.month == month.month]
    keys = {
        day: Board(DAILY, day=day).key for day in in_month if first_day <= day <= calendar.today()
    }

    standings.lift_expired_bans()
    challenges = Challenge.objects.defer("deck", "par_moves").in_bulk(list(keys))
    rows = Standing.objects.filter(board__in=keys.values(), listed=True).values_list("board")
    crowds = {key: crowd for key, *crowd in rows.annotate(top=Max("value"), count=Count("*"))}
    finished = defaultdict(list)
    if player:
        for attempt in player.attempts.filter(challenge__in=keys, finished_at__isnull=False):
            finished[attempt.challenge_id].append(attempt)

    def describe(day: date) -> Day:
        if day not in keys:
            return Day(day)
        challenge = challenges.get(day)
        par = challenge.par if challenge and (finished[day] or not challenge.is_secret) else None
        return Day(day, *_mark(day, finished[day]), par, *crowds.get(keys[day], (None, 0)))

    return [[describe(day) if day in in_month else None for day in week] for week in weeks]
