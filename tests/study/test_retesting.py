"""Puzzles that came with an upgrade: tested again, retired, and refunded."""

from io import StringIO

import pytest
from django.core.management import call_command

from games.study import choosing, retesting, solving
from games.study.models import Puzzle, Status
from tests.study.conftest import answer
from tests.visitors import Visitor, words


def settle():
    for key in retesting.waiting():
        retesting.settle(key)


@pytest.mark.django_db(transaction=True)
def test_a_retired_puzzle_gives_back_what_it_cost_and_is_served_no_more(visitor, puzzles):
    first, unsound, last = puzzles[:3]
    unharmed = Visitor()
    for puzzle in (first, unsound, last):
        answer(visitor, puzzle, right=puzzle != unsound)
    harmed = solving.latest(visitor.player)
    Puzzle.objects.filter(pk=unsound.pk).update(status=Status.FAILED)
    settle()
    mended = solving.latest(visitor.player)
    assert (mended.mu > harmed.mu, harmed.run, mended.run) == (True, 1, 2)
    assert "withdrew it" in words(answer(unharmed, unsound))
    assert not unsound.answers.filter(player=unharmed.player).exists()
    assert not retesting.waiting()
    call_command("verify", stdout=StringIO())


def test_the_days_puzzle_is_replaced_if_it_is_retired(puzzles):
    first = choosing.of_the_day()
    Puzzle.objects.filter(pk=first.pk).update(status=Status.RETIRED)
    assert choosing.of_the_day() == choosing.of_the_day() != first


def test_an_untested_puzzle_is_held_back_until_it_passes_and_retired_if_it_fails(visitor, puzzles):
    sound, spoilt = puzzles.filter(rules_id="arcade", theme="upcard")[:2]
    best, other = spoilt.line["candidates"]
    spoilt.line["candidates"] = [other | {"accepted": True}, best | {"accepted": False}]
    spoilt.save()
    both = Puzzle.objects.filter(pk__in=[sound.pk, spoilt.pk]).order_by("pk")
    both.update(status=Status.UNTESTED)
    assert "being tested again" in words(visitor.page(sound.get_absolute_url()))
    settle()
    assert [each.status for each in both] == [Status.SERVED, Status.RETIRED]
