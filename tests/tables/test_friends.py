"""Following, blocking and challenging."""

from datetime import timedelta

import pytest

from games.play.models import Presence, Seat
from games.players.models import Player, Relation
from tests.visitors import Visitor, friends, member, soup, words

pytestmark = pytest.mark.usefixtures("db")


def regard(visitor, other, wanted):
    return visitor.post(f"/friends/{other.player.pk}/", {"regard": wanted})


def challenge(host, other, **choices):
    return host.start("/new/", rules="gin", challenge=other.player.pk, **choices)


@pytest.fixture
def pair():
    return member("Ada"), member("Bea")


def test_the_lobby_shows_the_friends_who_are_here(pair, clock):
    ada, bea = pair
    for _ in range(2):
        regard(ada, bea, "follow")
    bea.page("/")
    assert "Bea here now" in words(ada.page("/lobby/").main)
    clock.shift(timedelta(minutes=5))
    assert "Bea" not in words(ada.page("/lobby/").main)
    assert "Bea" in words(ada.page("/friends/").main)
    Player.objects.filter(name="Bea").update(private=True)
    assert "Bea" not in words(ada.page("/friends/").main)


def test_nobody_follows_themself_or_a_player_who_is_not_there(pair):
    ada, _ = pair
    assert regard(ada, ada, "follow").status_code == 409
    assert ada.post("/friends/999999/", {"regard": "follow"}).status_code == 404
    assert regard(ada, pair[1], "adore").status_code == 400
    assert not Relation.objects.exists()


def test_a_challenge_calls_its_player_keeps_their_seat_and_deals_when_they_sit(pair):
    ada, bea = pair
    challenge(ada, bea, rated="on")
    assert ada.text("#status") == "Waiting for Bea to accept."
    stranger = member("Cyd")
    stranger.look(ada.url)
    stranger.act("sit")
    assert stranger.refusal == "This seat is kept for the player who was challenged."
    call = bea.page("/rules/").select_one("#call")
    assert words(call.p) == "Ada challenges you to Gin Rummy."
    bea.look(call.a["href"])
    bea.act("sit")
    assert (len(bea.hand), bea.text(".rail small")) == (10, "to 100, rated")
    assert bea.page("/").select_one("#call").has_attr("hidden")


def test_a_challenge_can_be_declined_by_its_player_alone(pair):
    ada, bea = pair
    challenge(ada, bea)
    for visitor in (Visitor(), ada):
        visitor.post(f"{ada.url}decline/")
    assert not ada.now.table.closed
    bea.post(f"{ada.url}decline/")
    assert words(ada.look().select_one("#status")) == "The challenge was declined."


def test_a_block_withdraws_a_challenge_and_stops_the_next_either_way(pair):
    ada, bea = pair
    challenge(ada, bea)
    regard(bea, ada, "block")
    assert bea.page("/").select_one("#call").has_attr("hidden")
    for host, other in (pair, pair[::-1]):
        answer = host.post("/new/", {"rules": "gin", "challenge": other.player.pk})
        assert words(soup(answer).select_one(".error")).endswith("can't be challenged.")
    regard(bea, ada, "none")
    challenge(bea, ada)


def test_a_block_stops_phrases():
    host, guest = friends()
    regard(guest, host, "block")
    host.act("say", phrase="hello")
    assert host.texts(".says") == ["Hello!"]
    assert not guest.look().select(".says")


def test_a_guests_friends_and_a_block_of_the_guest_follow_it_into_an_account(pair):
    ada, bea = pair
    guest, cyd = Visitor(), member("Cyd")
    for other in (ada, cyd):
        regard(guest, other, "follow")
    regard(bea, ada, "follow")
    regard(bea, guest, "block")
    guest.sign_in("Ada")
    assert set(Relation.objects.values_list("player__name", "regard", "other__name")) == {
        ("Ada", "follow", "Cyd"),
        ("Bea", "block", "Ada"),
    }


def test_a_table_whose_challenger_has_left_is_an_ordinary_one(pair):
    ada, bea = pair
    challenge(ada, bea)
    Seat.objects.update(presence=Presence.OFFLINE)
    bea.look(ada.url)
    bea.act("sit")
    ada.post(f"{ada.url}leave/")
    assert bea.look().select("#add-bot")
