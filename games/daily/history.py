"""A month of the Daily, in the same few queries however many days it has."""

from calendar import Calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Max
from django.utils.translation import gettext_lazy as _

from games.daily import calendar
from games.daily.models import Attempt, Challenge
from games.players.models import Player
from leaderboard import standings
from leaderboard.boards import DAILY, Board
from leaderboard.models import Standing

MARKS = {
    "won": _("Won"),
    "lost": _("Lost"),
    "practised": _("Practised"),
    "missed": _("Missed"),
    "begun": _("In play"),  # a ranked attempt that can still count
    "open": _("Today"),
    "earlier": "",  # than the player's first visit
}


@dataclass(frozen=True)
class Day:
    date: date
    mark: str = ""  # one of MARKS, or "" where there is no deal
    points: int | None = None
    par: int | None = None
    top: int | None = None
    players: int = 0

    @property
    def label(self) -> str:
        return str(MARKS[self.mark])


def _mark(day: date, finished: list[Attempt], joined: date) -> tuple[str, int | None]:
    for attempt in finished:
        if attempt.ranked:
            return "won" if attempt.won else "lost", attempt.points
    if finished:
        return "practised", max(attempt.points for attempt in finished)
    if day == calendar.today():
        return "open", None
    return "missed" if day >= joined else "earlier", None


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
    own = Attempt.objects.filter(player=player.pk if player else 0, challenge__in=keys)
    for attempt in own.exclude(finished_at=None):
        finished[attempt.challenge_id].append(attempt)
    begun = set(own.can_still_count().values_list("challenge", flat=True))
    joined = player.joined_at.date() if player else date.max

    def describe(day: date) -> Day:
        if day not in keys:
            return Day(day)
        challenge = challenges.get(day)
        par = challenge.par if challenge and (finished[day] or not challenge.is_secret) else None
        mark = ("begun", None) if day in begun else _mark(day, finished[day], joined)
        return Day(day, *mark, par, *crowds.get(keys[day], (None, 0)))

    return [[describe(day) if day in in_month else None for day in week] for week in weeks]
