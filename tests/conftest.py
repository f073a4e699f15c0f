import gc
import random
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.core.signals import request_started
from procrastinate.contrib.django.models import ProcrastinateJob

from games.play import shuffles
from games.rules.deals import shuffled
from rummysite.operating import announcements
from tests.visitors import Visitor


def pytest_collection_finish():
    """Or the garbage collector goes through all that was imported, again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def fresh_worker():
    cache.clear()
    announcements.reader.text = None


@pytest.fixture(autouse=True)
def no_jobs_left_over(request):
    """Django empties only its own tables after a test that commits."""
    marker = request.node.get_closest_marker("django_db")
    commits = "transactional_db" in request.fixturenames or (marker and marker.kwargs)
    if commits:
        request.getfixturevalue("transactional_db")
    yield
    if commits:
        ProcrastinateJob.objects.all().delete()


@pytest.fixture(autouse=True)
def decks(monkeypatch):
    """The site deals any decks put in this list, and after those seeded ones.

    Such a deck follows from no secret, so its hand is stored with no shuffle. See `real_shuffles`.
    """
    waiting, rng = [], random.Random(0)

    def next_deck(rules, players):
        return waiting.pop(0) if waiting else shuffled(rules, players, rng)

    def shuffle(table_state, players):
        shuffles.shuffle(table_state, players)
        return next_deck(table_state.match.rules, players), None

    monkeypatch.setattr("games.play.hands.shuffle", shuffle)
    monkeypatch.setattr("games.tournaments.duplicate.shuffled", next_deck)
    return waiting


@pytest.fixture
def real_shuffles(decks, monkeypatch):
    monkeypatch.setattr("games.play.hands.shuffle", shuffles.shuffle)


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def clock():
    """Noon on Wednesday 10 March 2027. Each request takes a millisecond, on any machine."""

    def tick(**kwargs):
        traveller.shift(0.001)

    with time_machine.travel(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:
        request_started.connect(tick)
        yield traveller
        request_started.disconnect(tick)
