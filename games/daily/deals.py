"""Choosing each day's deck, and finding its Par."""

import hmac
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from django.conf import settings

from games.bots.par import QUICK_WIDTH, best_line
from games.daily import calendar, scouting
from games.daily.models import Archive, DailyDeal
from games.rules.cards import DECK, Cards
from leaderboard.models import Score

ARCHIVE_DAYS = 30


def first_day() -> date:
    start = calendar.today() - timedelta(days=ARCHIVE_DAYS)
    return Archive.objects.get_or_create(pk=1, defaults={"first_day": start})[0].first_day


def number_of(day: date) -> int:
    """The archive's first day is number 1."""
    return (day - first_day()).days + 1


def candidates(day: date) -> Iterator[Cards]:
    """Decks in the order of a keyed hash of each card: the same on every machine and Python."""
    secret = settings.DAILY_SECRET.encode()
    for number in count():
        keys = {c: hmac.digest(secret, f"{day}:{number}:{c}".encode(), "sha256") for c in DECK}
        yield tuple(sorted(DECK, key=keys.__getitem__))


def deal_for(day: date) -> DailyDeal:
    if stored := DailyDeal.objects.filter(day=day).first():
        return stored
    deck = next(deck for deck in candidates(day) if best_line(deck, QUICK_WIDTH))
    # Of two first visitors, or two machines, the one who stores first decides for both.
    return DailyDeal.objects.get_or_create(day=day, defaults={"deck": " ".join(deck)})[0]


def set_par(deal: DailyDeal) -> None:
    # A wider search nearly always does better, but only the quick one is known to win.
    lines = filter(None, (best_line(deal.cards), best_line(deal.cards, QUICK_WIDTH)))
    line = max(lines, key=lambda line: line.points)
    deal.par, deal.par_moves = line.points, [str(move) for move in line.moves]
    deal.save(update_fields=["par", "par_moves"])
    for score in Score.objects.filter(day=deal.day, points__gte=line.points):
        scouting.check(score, deal)


def find_par(key: str) -> None:
    if (deal := deal_for(date.fromisoformat(key))).par is None:
        set_par(deal)


def days_without_par() -> list[str]:
    """Today, then tomorrow, then back through the archive."""
    today = calendar.today()
    past = (today - timedelta(days=ago) for ago in range(1, (today - first_day()).days + 1))
    done = set(DailyDeal.objects.exclude(par=None).values_list("day", flat=True))
    return [str(day) for day in (today, today + calendar.DAY, *past) if day not in done]
