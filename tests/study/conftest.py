import pytest

from games.study import supply
from games.study.models import Puzzle
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, soup


@pytest.fixture
def puzzles(db):
    supply.load_starter_if_empty()
    return Puzzle.objects.order_by("pk")


def answer(visitor, puzzle, *, right=True):
    move = puzzle.content.solution if right else puzzle.content.wrong[0]
    return soup(visitor.post(puzzle.get_absolute_url(), {"move": move}, follow=True))


def blunder(visitor, decks):
    """A reviewed hand whose second move breaks a meld, with a knock in hand."""
    decks.append(QUICK_WIN)
    visitor.start()
    visitor.move("draw stock", "discard 9C")
    visitor.play_out()
    visitor.post(f"{visitor.replay_url}review/")
    run_jobs("reviews")
    return visitor.replay_url
