"""A month of the Daily, in the same few queries however many days it has."""

from calendar import Calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Max
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.daily import calendar
from games.daily.models import Attempt, DailyDeal
from games.players.models import Player
from leaderboard import standings
from leaderboard.boards import DAILY, Board
from leaderboard.models import Standing

MARKS = {
    "won": _("Won"),
    "lost": _("Lost"),
    "withheld": _("Off the ranking"),  # a win that is held, or that a moderator hid
    "practised": _("Practised"),
    "unfinished": _("Unfinished"),  # left, or overtaken by the ranking's close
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


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    previous: date | None
    next: date | None

    @property
    def days(self) -> list[Day]:
        """Those that have a deal."""
        return [day for week in self.weeks for day in week if day and day.mark]

    @property
    def key(self) -> dict[str, str]:
        """The marks in use whose words a phone has no room for."""
        used = {day.mark for day in self.days} - {"begun", "open", "earlier"}
        return {mark: str(label) for mark, label in MARKS.items() if mark in used}

    @property
    def has_scores(self) -> bool:
        return any(day.points is not None for day in self.days)

    @property
    def labels(self) -> list[int]:
        return [day.date.day for day in self.days]

    @property
    def series(self) -> dict[str, list[int | None]]:
        days = self.days
        return {
            gettext("Ranked"): [None if day.mark == "practised" else day.points for day in days],
            gettext("Par"): [day.par for day in days],
            gettext("Practice"): [day.points if day.mark == "practised" else None for day in days],
        }


def _mark(day: date, tries: list[Attempt], joined: date) -> tuple[str, int | None]:
    finished = [attempt for attempt in tries if attempt.finished_at]
    for attempt in finished:
        if attempt.ranked:
            return "won" if attempt.won else "lost", attempt.points
    if finished:
        return "practised", max(attempt.points for attempt in finished)
    if tries:
        return "unfinished", None
    if day == calendar.today():
        return "open", None
    return "missed" if day >= joined else "earlier", None


def _weeks(month: date, first_day: date, player: Player | None) -> list[list[Day | None]]:
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    in_month = [day for week in weeks for day in week if day.month == month.month]
    keys = {
        day: Board(DAILY, day=day).key for day in in_month if first_day <= day <= calendar.today()
    }

    standings.lift_expired_bans()
    deals = DailyDeal.objects.defer("deck", "par_moves").in_bulk(list(keys))
    rows = Standing.objects.filter(board__in=keys.values(), listed=True).values_list("board")
    crowds = {key: crowd for key, *crowd in rows.annotate(top=Max("value"), count=Count("*"))}
    tries = defaultdict(list)
    own = Attempt.objects.filter(player=player.pk if player else 0, deal__in=keys)
    for attempt in own:
        tries[attempt.deal_id].append(attempt)
    begun = set(own.can_still_count().values_list("deal", flat=True))
    hidden = set(own.counted().filter(hand__score__hidden=True).values_list("deal", flat=True))
    joined = player.joined_at.date() if player else date.max

    def describe(day: date) -> Day:
        if day not in keys:
            return Day(day)
        deal = deals.get(day)
        finished = any(attempt.finished_at for attempt in tries[day])
        par = deal.par if deal and (finished or not deal.is_secret) else None
        mark, points = _mark(day, tries[day], joined)
        mark = "begun" if day in begun else "withheld" if day in hidden else mark
        return Day(day, mark, points, par, *crowds.get(keys[day], (None, 0)))

    return [[describe(day) if day in in_month else None for day in week] for week in weeks]


def month_of(asked: date, first_day: date, player: Player | None) -> Month:
    """The month of the day asked for, or the nearest that has deals."""
    first = min(max(asked, first_day), calendar.today()).replace(day=1)
    following = (first + 31 * calendar.DAY).replace(day=1)
    return Month(
        first,
        _weeks(first, first_day, player),
        previous=first - calendar.DAY if first > first_day else None,
        next=following if following <= calendar.today() else None,
    )
