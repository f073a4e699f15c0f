"""Nothing happens to a player in silence."""

import json
from datetime import timedelta

import pytest

from games.inbox import sending
from games.inbox.models import Message
from games.play.models import DAY
from tests.clubs.family import Family
from tests.inbox.reading import banner, challenge, inbox_of, unread
from tests.jobs import run_jobs
from tests.ratings.pairs import rating, take_a_turn, under_way
from tests.tournaments.events import Event
from tests.visitors import Visitor, friends, member

pytestmark = pytest.mark.usefixtures("db", "clock")
ELSEWHERE = timedelta(minutes=2)  # after which a player is no longer taken to be at a table


def test_every_challenge_is_listed_and_counted_and_can_be_answered_from_there():
    ada, bea, cyd = map(member, ("Ada", "Bea", "Cyd"))
    challenge(ada, cyd)
    challenge(bea, cyd, rules="gin")
    assert (unread(cyd), banner(cyd)) == (2, "Bea challenges you to Gin Rummy.")
    forms = cyd.page("/inbox/").select("#messages form")
    assert [form["action"] for form in forms] == [f"{bea.url}decline/", f"{ada.url}decline/"]
    assert (unread(cyd), banner(cyd)) == (0, "")
    cyd.post(f"{ada.url}decline/")
    assert banner(ada) == "Cyd declined your challenge to Arcade Gin."
    bea.post(f"{bea.url}leave/")
    assert inbox_of(cyd) == []


def test_a_game_over_days_tells_of_its_start_its_turns_and_the_rating_that_it_moved(clock):
    ada, bea = member("Ada"), member("Bea")
    challenge(ada, bea, rated="on", clock=DAY)
    clock.shift(ELSEWHERE)
    bea.look(ada.url)
    bea.act("sit")
    assert inbox_of(ada) == ["Bea accepted your challenge to Arcade Gin."]
    under_way([ada, bea])
    clock.shift(ELSEWHERE)
    take_a_turn(ada)
    assert inbox_of(bea)[0] == "It is your turn in Arcade Gin."
    ada.act("resign")
    now = rating(bea)
    assert inbox_of(bea)[0] == (
        f"You won your match of Arcade Gin. Your rating is now {now} (+{now - 1500})."
    )
    assert unread(ada) == 0


def test_a_guest_hears_that_a_friend_sat_down_only_if_they_were_elsewhere(clock):
    host, _ = friends(rules="classic", players=4, start=False)
    assert unread(host) == 0
    for name, told in (("Mum", "Mum sat down at your table"), ("Dad", "is full, and ready")):
        clock.shift(ELSEWHERE)
        Visitor().post(f"{host.url}sit/", {"name": name})
        assert told in banner(host)
    host.look()
    assert unread(host) == 0


def test_a_banner_is_put_away_by_its_own_player_alone():
    ada, bea = member("Ada"), member("Bea")
    challenge(ada, bea)
    address = bea.page("/").select_one("#call form:has(#read-message)")["action"]
    ada.post(address)
    assert banner(bea)
    assert bea.post(address, {"next": "https://elsewhere.example/"}).url == "/inbox/"
    assert (banner(bea), len(inbox_of(bea))) == ("", 1)


def test_a_block_silences_a_message_and_going_private_hides_its_name():
    ada, bea = member("Ada"), member("Bea")
    challenge(ada, bea)
    type(ada.player).objects.filter(name="Ada").update(private=True)
    assert inbox_of(bea) == ["A private player challenges you to Arcade Gin."]
    bea.post(f"/friends/{ada.player.pk}/", {"relation": "block"})
    assert inbox_of(bea) == []


def test_entrants_hear_of_their_round_and_of_a_cancellation():
    event = Event(4)
    assert inbox_of(event.players[0]) == ["Your next tournament game of Arcade Gin has begun."]
    other = Event(1, event.organiser, start=False, name="Cup")
    other.press("cancel")
    assert banner(other.players[0]) == "Cup: it was cancelled."


def test_a_removed_member_is_told_and_keeps_nothing_of_a_private_club():
    family = Family("Mum")
    mum = family.people[1]
    family.owner.post(f"{family.url}members/", {"player": mum.player.pk, "change": "remove"})
    assert inbox_of(mum) == ["A private club: you were removed from the club."]


def test_a_table_that_closes_with_nobody_there_says_so(clock):
    (host,) = friends(1, start=False)
    clock.shift(timedelta(days=8))
    run_jobs("deadlines")
    assert inbox_of(host) == ["Your table for Arcade Gin has closed, with no match finished."]


def test_a_guests_messages_follow_them_into_an_account_and_its_download():
    member("Ann")
    (guest,) = friends(1, start=False)
    challenge(member("Ada"), guest)
    guest.sign_in("Ann")
    (message,) = json.loads(guest.download()["inbox.json"])["messages"]
    assert message["text"] == "Ada challenges you to Arcade Gin."


def test_old_messages_are_forgotten_unless_they_are_urgent_and_unread(clock):
    ada, bea, cyd = map(member, ("Ada", "Bea", "Cyd"))
    challenge(ada, bea)
    challenge(ada, cyd)
    inbox_of(bea)
    clock.shift(timedelta(days=91))
    sending.forget_old()
    assert Message.objects.get().player == cyd.player


def test_a_message_is_in_its_readers_language():
    ada, bea = member("Ada"), member("Bea")
    challenge(ada, bea, rules="gin")
    bea.cookies["django_language"] = "de"
    assert inbox_of(bea) == ["Ada fordert dich zu Gin Rummy heraus."]
