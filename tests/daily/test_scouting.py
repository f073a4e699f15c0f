"""A second look at the day's deal is practice, and a result that needed one is held back."""

import random
from io import StringIO

import pytest
from django.core.management import call_command

from games.bots.par import best_line
from games.daily.models import Attempt, DailyDeal
from games.rules.deals import shuffled
from games.rules.rulesets import ARCADE
from leaderboard.models import Case
from tests.daily.conftest import TODAY, win_daily
from tests.leaderboard.moderating import CASES, logged, rule, undo_latest, waiting
from tests.visitors import PASSWORD, Visitor, member, moderator, words

pytestmark = pytest.mark.usefixtures("deals")


def sign_out(visitor):
    visitor.post("/accounts/logout/")


def delete(visitor):
    player = visitor.player
    visitor.post("/accounts/reauthenticate/", {"password": PASSWORD})
    visitor.post("/accounts/delete/", {"confirm": player.name})
    assert not Attempt.objects.filter(player=player.pk).exists()


def ranking():
    return [words(name) for name in Visitor().page("/daily/").select(".standings tbody bdi")]


def play_as(visitor, choice):
    visitor.start("/daily/play/", **{"as": choice})
    visitor.move("draw stock", "knock")
    return visitor.player.attempts.get()


@pytest.mark.parametrize("start_afresh", [sign_out, delete])
def test_a_second_try_from_one_browser_is_practice_and_is_said_to_be_first(start_afresh):
    scout = member("Ada")
    scout.start("/daily/play/")
    start_afresh(scout)
    assert scout.post("/daily/play/").url == "/daily/"
    assert "another try is practice" in words(scout.page("/daily/").select_one("#seen-before"))
    assert not play_as(scout, "practice").ranked
    assert ranking() == []


def test_another_browser_and_the_next_day_are_not_affected(clock):
    scout = win_daily(member("Ada"))
    assert win_daily(Visitor()).player.attempts.get().ranked
    sign_out(scout)
    DailyDeal.objects.filter(day__gt=TODAY).update(
        deck=" ".join(shuffled(ARCADE, 2, random.Random(1)))
    )
    clock.shift(86400)
    scout.start("/daily/play/")
    assert scout.player.attempts.get().ranked


def test_a_guest_who_signs_up_is_no_scout_of_their_own_try(visitor):
    visitor.start("/daily/play/")
    visitor.sign_up("Ada")
    visitor.move("draw stock", "knock")
    assert ranking() == ["Ada"]


def test_someone_who_shares_a_tablet_can_say_so_and_is_ranked():
    tablet = win_daily(member("Ada"))
    sign_out(tablet)
    tablet.sign_up("Bea")
    assert play_as(tablet, "shared").ranked
    assert ranking() == ["Ada", "Bea"]


@pytest.mark.parametrize("is_under_way", [False, True])
def test_a_moderator_who_has_opened_the_deal_only_practises_whatever_they_say(is_under_way):
    replay, staff = win_daily(member("Ada")).replay_url, moderator()
    if is_under_way:
        staff.start("/daily/play/")
    staff.page(replay)
    del staff.cookies["dealt"]
    assert not play_as(staff, "shared").ranked
    assert ranking() == ["Ada"]


@pytest.fixture
def scout(deals):
    """Has played the line of a search that sees the deck."""
    deck = shuffled(ARCADE, 2, random.Random(3))
    line = best_line(deck, 30)
    DailyDeal.objects.filter(day=TODAY).update(deck=" ".join(deck), par=line.points)
    visitor = member("Ada")
    visitor.start("/daily/play/")
    while visitor.phase != "over":
        visitor.move(str(line.moves[len(visitor.table_state.cards.log)]))
    return visitor


@pytest.mark.django_db(transaction=True)
def test_a_line_that_only_hindsight_explains_is_kept_from_all_but_its_owner(scout):
    page = scout.page("/daily/")
    assert "Your score and your streak stand" in words(page.select_one("#caveat"))
    assert f"Your score {DailyDeal.objects.get(day=TODAY).par}" in words(page)
    assert ranking() == []
    assert "1" in waiting(moderator())
    call_command("verify", stdout=StringIO())


def test_honest_play_on_the_same_deal_is_ranked(scout):
    honest = member("Bea")
    honest.start("/daily/play/")
    honest.play_out("master")
    assert ranking() == ["Bea"]


@pytest.mark.django_db(transaction=True)
def test_a_moderator_clears_it_or_keeps_it_off_and_can_undo_either(scout):
    staff = moderator()
    rule(staff, CASES, "clear", Case.objects.get())
    assert ranking() == ["Ada"]
    assert "is now in its ranking" in words(scout.page("/"))
    undo_latest(staff)
    assert (ranking(), Case.objects.get().waiting) == ([], True)
    rule(staff, CASES, "keep_off", Case.objects.get())
    assert (ranking(), Case.objects.get().waiting) == ([], False)
    assert len(logged()) == 3
    call_command("verify", stdout=StringIO())
