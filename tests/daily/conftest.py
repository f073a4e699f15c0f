from datetime import UTC, date, datetime

import pytest

from games.daily.models import DailyDeal
from tests.visitors import QUICK_WIN

TODAY = date(2027, 3, 10)
PAR = 70


@pytest.fixture
def deals(db, clock):
    """All of March deals QUICK_WIN."""
    DailyDeal.objects.bulk_create(
        DailyDeal(
            day=TODAY.replace(day=day),
            deck=" ".join(QUICK_WIN),
            par=PAR,
            par_moves=["draw stock", "knock"],
        )
        for day in range(1, 32)
    )


def at(day, hour, minute):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


def win_daily(visitor, day=""):
    visitor.start(f"/daily/{day}/play/" if day else "/daily/play/")
    visitor.move("draw stock", "knock")
    return visitor


def lose_daily(visitor):
    """Always throwing a low card away, it never knocks."""
    visitor.start("/daily/play/")
    while visitor.phase != "over":
        visitor.move("draw stock")
        visitor.move(f"discard {visitor.hand[0]}")
    return visitor
