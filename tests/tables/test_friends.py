"""Following, blocking and challenging."""

import json
from datetime import timedelta

import pytest

from games.play import services
from games.play.models import Presence, Seat
from games.players.models import Player, Relation
from tests.ratings.pairs import paired
from tests.visitors import Visitor, friends, member, soup, words

pytestmark = pytest.mark.usefixtures("db")


def relation(visitor, other, wanted):
    return visitor.post(f"/friends/{other.player.pk}/", {"relation": wanted})


def challenge(host, other, **choices):
    return host.start("/new/", rules="gin", challenge=other.player.pk, **choices)


@pytest.fixture
def pair():
    return member("Ada"), member("Bea")


def test_the_lobby_shows_the_friends_who_are_here(pair, clock):
    ada, bea = pair
    for _ in range(2):
        relation(ada, bea, "follow")
    bea.page("/")
    assert "Bea here now" in words(ada.page("/lobby/").main)
    clock.shift(timedelta(minutes=5))
    assert "Bea" not in words(ada.page("/lobby/").main)
    assert "Bea" in words(ada.page("/friends/").main)
    Player.objects.filter(name="Bea").update(private=True)
    assert "Bea" not in words(ada.page("/friends/").main)


def test_nobody_follows_themself_or_a_player_who_is_not_there(pair):
    ada, _ = pair
    assert relation(ada, ada, "follow").status_code == 409
    assert ada.post("/friends/999999/", {"relation": "follow"}).status_code == 404
    assert relation(ada, pair[1], "adore").status_code == 400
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
    assert (
        words(bea.page("/").select_one("#call p")) == "Your match is on, and the clock is running."
    )


def test_a_challenge_can_be_declined_by_its_player_alone(pair):
    ada, bea = pair
    challenge(ada, bea)
    for visitor in (Visitor(), ada):
        visitor.post(f"{ada.url}decline/")
    assert not ada.table_state.table.closed
    bea.post(f"{ada.url}decline/")
    assert words(ada.look().select_one("#status")) == "The challenge was declined."


def test_a_challenge_to_someone_who_blocked_you_looks_unanswered(pair):
    ada, bea = pair
    relation(bea, ada, "block")
    challenge(ada, bea)
    assert ada.text("#status") == "Waiting for Bea to accept."
    assert bea.page("/").select_one("#call").has_attr("hidden")
    answer = bea.post("/new/", {"rules": "gin", "challenge": ada.player.pk})
    assert "You have blocked that player" in words(soup(answer).select_one(".error"))
    relation(bea, ada, "none")
    challenge(bea, ada)


@pytest.mark.parametrize("how", ["challenge", "lobby"])
def test_a_blocked_player_cannot_sit_at_the_blockers_table(pair, how):
    ada, bea = pair
    if how == "challenge":
        challenge(ada, bea)
    else:
        ada.start("/new/", rules="gin", company="friends", public="on")
        assert ada.url in bea.get("/lobby/").text
    relation(ada, bea, "block")
    assert ada.url not in bea.get("/lobby/").text
    bea.look(ada.url)
    bea.act("sit")
    assert bea.refusal and "block" not in bea.refusal
    assert ada.table_state.player_ids == [ada.player.pk]


@pytest.mark.parametrize("kind", ["follow", "block"])
def test_a_download_does_not_name_someone_who_has_gone_private(pair, kind):
    ada, bea = pair
    relation(ada, bea, kind)
    bea.post("/accounts/privacy/", {"private": "on"})
    assert json.loads(ada.download()["friends.json"]) == [
        {"other__name": "A private player", "relation": kind}
    ]


@pytest.mark.parametrize("called", [True, False])
def test_an_accepted_challenge_deals_and_is_a_no_show_only_after_a_call(pair, clock, called):
    ada, bea = pair
    challenge(ada, bea, clock=60, rated="on")
    Seat.objects.update(presence=Presence.OFFLINE)
    bea.look(ada.url)
    bea.act("sit")
    assert len(bea.hand) == 10
    if called:
        assert ada.page("/lobby/").select_one("#answer-call")["href"] == ada.url
    clock.shift(150)
    bea.look()
    own = ada.player.participations.get()
    assert (own.match.ending, own.no_show) == ("called off", called)


def test_a_challenge_with_a_clock_cannot_be_accepted_during_another_timed_game(pair):
    ada, bea = pair
    challenge(ada, bea, clock=60)
    table = ada.url
    paired(bea, member("Cyd"))
    bea.look(table)
    bea.act("sit")
    assert "Finish that game first" in bea.refusal and not bea.hand


def test_an_offer_of_a_rematch_outlasts_a_reload():
    host, guest = friends()
    host.act("resign")
    host.act("next")
    services.disconnect(host.table_state.table.slug, host.player.pk)
    host.look()
    guest.look()
    guest.act("next")
    assert guest.table_state.in_play


@pytest.mark.parametrize(
    "typed", ["Table code {} {}", "table code: {}-{}.", "Tischcode {} {}", " {}{} ", "{} {} please"]
)
def test_the_code_box_takes_a_code_with_the_words_around_it(visitor, typed):
    (host,) = friends(1, start=False)
    code = host.table_state.table.code
    assert visitor.get("/join/", {"code": typed.format(code[:3], code[3:])}).url == host.url


def test_a_block_stops_phrases():
    host, guest = friends()
    relation(guest, host, "block")
    host.act("say", phrase="hello")
    assert host.texts(".says") == ["Hello!"]
    assert not guest.look().select(".says")


def test_a_guests_friends_and_a_block_of_the_guest_follow_it_into_an_account(pair):
    ada, bea = pair
    guest, cyd = Visitor(), member("Cyd")
    for other in (ada, cyd):
        relation(guest, other, "follow")
    relation(bea, ada, "follow")
    relation(bea, guest, "block")
    guest.sign_in("Ada")
    assert set(Relation.objects.values_list("player__name", "kind", "other__name")) == {
        ("Ada", "follow", "Cyd"),
        ("Bea", "block", "Ada"),
    }


def test_a_challenge_that_its_maker_has_left_cannot_be_taken_up(pair):
    ada, bea = pair
    challenge(ada, bea)
    ada.post(f"{ada.url}leave/")
    assert bea.page("/").select_one("#call").has_attr("hidden")
    assert not bea.look(ada.url).select("#sit")
