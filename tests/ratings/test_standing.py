"""A challenge that waits for the next player."""

from datetime import timedelta

import pytest

from games.play.models import DAY, Match, Table
from games.ratings.models import Seek
from tests.inbox.reading import inbox_of
from tests.racing import at_once
from tests.ratings.pairs import seek
from tests.visitors import Visitor, member, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def leave_challenge(visitor, rules="arcade"):
    seek(visitor, rules)
    visitor.start("/seek/challenge/", rules=rules)
    return visitor


@pytest.mark.parametrize(("taker", "kind"), [(lambda: member("Bea"), "rated"), (Visitor, "quick")])
def test_two_people_who_come_an_hour_apart_meet(clock, taker, kind):
    ada, other = leave_challenge(member("Ada")), taker()
    assert not Seek.objects.exists()
    clock.shift(timedelta(hours=1))
    assert "Ada" in words(other.page("/lobby/").select_one(".standing"))
    seek(other, "gin")
    assert not other.page("/seek/").select("#standing")
    seek(other)
    other.start(other.page("/seek/").select_one("#standing form")["action"])
    match = other.table_state.match
    assert (other.url, match.kind, match.clock, len(other.hand)) == (ada.url, kind, DAY, 10)
    assert inbox_of(ada) == [f"{other.player.name} accepted your challenge to Arcade Gin."]
    assert not Visitor().page("/lobby/").select(".standing") and not Seek.objects.exists()


def test_it_is_offered_after_a_short_wait_beside_other_games_and_the_last_bot(visitor, clock):
    visitor.start("/new/", rules="gin", opponent="expert")
    seek(visitor, "gin")
    assert not visitor.page("/seek/").select("#leave-challenge")
    for _ in range(4):
        clock.shift(8)
        visitor.page("/seek/")
    seek(Visitor(), "rummy500")
    page = visitor.page("/seek/")
    assert page.select("#leave-challenge") and "Rummy 500" in words(page.main)
    assert page.select_one("[name=opponent]")["value"] == "expert"


def test_a_second_press_makes_no_other_and_a_blocked_player_cannot_take_it():
    ada, bea = leave_challenge(leave_challenge(member("Ada"))), member("Bea")
    ada.post(f"/friends/{bea.player.pk}/", {"relation": "block"})
    assert not bea.page("/lobby/").select(".standing")
    bea.post(f"{ada.url}sit/")
    assert (Table.objects.count(), len(ada.table_state.seats)) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_of_two_takers_one_plays_and_the_other_is_told_why_not(clock):
    ada, takers = leave_challenge(member("Ada")), [member("Bea"), member("Cyd")]
    clock.shift(timedelta(hours=1))
    for each in takers:
        each.look(ada.url)
    at_once(*(lambda each=each: each.act("sit") for each in takers))
    assert sorted(bool(each.refusal) for each in takers) == [False, True]
    assert (Match.objects.get().participants.count(), len(inbox_of(ada))) == (2, 1)
