"""Streaks: days in a row on which the ranked attempt was finished, won or lost."""

from dataclasses import dataclass
from datetime import datetime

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


def _streak(player_id: int) -> Streak:
    played = Attempt.objects.filter(player=player_id, ranked=True, finished_at__isnull=False)
    run, best, best_at, last = 0, 0, None, None
    for day, finished_at in played.order_by("challenge_id").values_list("challenge", "finished_at"):
        run = run + 1 if last == day - calendar.DAY else 1
        last = day
        if run > best:
            best, best_at = run, finished_at
    today = calendar.today()
    alive = last is not None and last >= today - calendar.DAY  # today may yet be played
    return Streak(run if alive else 0, best, best_at, last == today)


def streak_of(player: Player | None) -> Streak:
    return _streak(player.pk) if player else Streak()


def entries(player_id: int) -> list[standings.Entry]:
    streak = _streak(player_id)
    return [standings.Entry(boards.STREAK, streak.best, streak.best_at)] if streak.best_at else []
