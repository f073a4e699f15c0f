"""Streaks: days in a row on which the ranked attempt was finished, won or lost."""

from dataclasses import dataclass
from datetime import date, datetime

from games.daily import calendar
from games.daily.models import Attempt
from games.players.models import Player
from leaderboard import boards, standings


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0
    best_at: datetime | None = None
    played_today: bool = False


def _streak(player_id: int, as_of: date) -> Streak:
    attempts = Attempt.objects.filter(player=player_id, deal__lte=as_of)
    played = attempts.counted()
    run, best, best_at, last = 0, 0, None, None
    for day, finished_at in played.order_by("deal_id").values_list("deal", "finished_at"):
        run = run + 1 if last == day - calendar.DAY else 1
        last = day
        if run > best:
            best, best_at = run, finished_at
    yesterday = as_of - calendar.DAY
    alive = last in (as_of, yesterday)  # today may yet be played
    if last == yesterday - calendar.DAY:  # and yesterday, for an hour, may yet be finished
        alive = attempts.filter(deal=yesterday).can_still_count().exists()
    return Streak(run if alive else 0, best, best_at, last == as_of)


def streak_of(player: Player | None, as_of: date | None = None) -> Streak:
    return _streak(player.pk, as_of or calendar.today()) if player else Streak()


def entries(player_id: int) -> list[standings.Entry]:
    streak = _streak(player_id, calendar.today())
    return [standings.Entry(boards.STREAK, streak.best, streak.best_at)] if streak.best_at else []
