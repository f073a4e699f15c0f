import pytest

from leaderboard.models import Score
from tests.visitors import QUICK_WIN_POINTS, SMALL_WIN, member, moderator


@pytest.fixture
def nora(decks):
    return member("Nora").win(decks, SMALL_WIN).win(decks)


@pytest.fixture
def best(nora):
    return Score.objects.get(points=QUICK_WIN_POINTS)


@pytest.fixture
def staff():
    return moderator()
