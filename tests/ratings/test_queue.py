"""Finding an opponent."""

from datetime import timedelta

import pytest

from games.play.policies import Kind
from games.players.models import Player
from games.ratings import queue
from games.ratings.models import Rating, Seek
from games.rules.rulesets import RULESETS
from tests.ratings.pairs import arrive, paired, seek, under_way
from tests.visitors import Visitor, member, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")
SWAP = {"HX-Request": "true"}


def rated_at(name, mu):
    visitor = member(name)
    Rating.objects.create(player=visitor.player, rules_id="arcade", mu=mu, sigma=50)
    return visitor


def wait(clock, seconds, *people):
    """With their pages open. Says whether the first was paired."""
    for _ in range(seconds // 5):
        clock.shift(5)
        found = [arrive(person) for person in people]
    return found[0]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=lambda rules: rules.id)
def test_two_accounts_get_a_short_rated_match_with_a_clock(rules):
    first, _ = paired(rules=rules.id)
    match = first.table_state.match
    assert (match.kind, match.size, match.clock) == (Kind.RATED, 2, 30)
    assert match.rules == rules.short_match
    assert first.texts(".seat .rating") == ["about 1500", "about 1500"]
    assert not first.table.select("#hint")


def test_a_guest_plays_unrated_and_is_told_so():
    guest, account = Visitor(), member("Ada")
    seek(guest)
    assert "As a guest you play unrated." in words(guest.page("/seek/").main)
    assert seek(account)
    assert account.text(".rail small") == "to 100, unrated"


def test_a_player_has_one_seek_and_pressing_twice_keeps_its_place(clock):
    visitor = Visitor()
    seek(visitor)
    since = Seek.objects.get().since
    clock.shift(5)
    assert not seek(visitor)
    assert Seek.objects.get().since == since
    seek(visitor, " GIN ")
    assert Seek.objects.get().rules_id == "gin"


def test_the_closest_rating_is_preferred_and_the_reach_widens(clock):
    low, high, middle = rated_at("Low", 1200), rated_at("High", 1900), rated_at("Middle", 1780)
    assert not (seek(low) or seek(high))
    assert seek(middle)
    assert arrive(high)
    far = rated_at("Far", 1800)
    assert not seek(far)
    assert not wait(clock, 15, far, low)
    assert wait(clock, 5, far, low)


def test_two_who_have_just_met_meet_again_only_if_nobody_else_comes(clock):
    one, other = under_way(paired())
    one.act("resign")
    assert not (seek(one) or seek(other))
    assert not wait(clock, 10, one, other)
    assert wait(clock, 10, one, other)


def test_a_block_keeps_two_apart_whoever_made_it(clock):
    one, other = member("Ada"), member("Bea")
    one.post(f"/friends/{other.player.pk}/", {"relation": "block"})
    seek(one)
    assert not other.page("/lobby/").select(".seek")
    assert not seek(other, against=Seek.objects.get().pk)
    assert not wait(clock, 60, one, other)


def test_a_seek_goes_within_thirty_seconds_of_its_tab(clock):
    gone = Visitor()
    seek(gone)
    assert words(Visitor().page("/lobby/").select_one("#crowd")).startswith("1 person is looking")
    clock.shift(25)
    assert not seek(Visitor())
    queue.drop_stale()
    assert not Seek.objects.filter(player=gone.player).exists()
    assert "You are not in the queue" in words(gone.page("/seek/").main)


def test_after_twenty_seconds_an_invitation_is_offered_too(clock):
    visitor = Visitor()
    seek(visitor)
    assert not visitor.page("/seek/").select("#invite")
    wait(clock, 20, visitor)
    assert visitor.page("/seek/").select("#invite")


def test_a_seek_in_the_lobby_can_be_taken_whatever_its_rating():
    strong, weak = rated_at("Strong", 2200), rated_at("Weak", 1000)
    seek(strong)
    assert words(weak.page("/lobby/").select_one(".seek .rating")) == "2200"
    assert seek(weak, against=Seek.objects.get().pk)
    lobby = Visitor().page("/lobby/")
    assert words(lobby.select_one("#crowd")) == "2 people are playing with others."
    assert words(lobby.select_one(".lobby a")) == "Watch"


def test_someone_playing_a_bot_meanwhile_stays_in_the_queue_and_is_called(clock):
    visitor = Visitor()
    seek(visitor)
    visitor.start()
    visitor.move("draw stock")
    for _ in range(6):
        clock.shift(5)
        asked = visitor.get("/calls/", {"at": visitor.url, "seen": "seeking!"}, headers=SWAP)
        assert asked.status_code == 204
    other = Visitor()
    assert seek(other)
    call = soup(visitor.get("/calls/", {"at": visitor.url, "seen": "seeking!"}, headers=SWAP))
    assert call.select_one("#answer-call")["href"] == other.url
    assert len(visitor.look().select("#hand .card")) == 11


def test_cancelling_after_the_pairing_leads_to_the_table():
    early, late = Visitor(), Visitor()
    seek(early)
    assert early.post("/seek/cancel/").url == "/"
    assert not seek(late)
    assert seek(early)
    assert late.post("/seek/cancel/").url == early.url


def test_repeated_no_shows_wait_longer(clock):
    absent, waits = member("Ada"), []
    for _ in range(4):
        seek(absent)
        own = Seek.objects.get(player=absent.player)
        waits.append((own.since - own.seen_at).seconds)
        clock.shift(timedelta(minutes=3))
        paired(absent, Visitor())
        absent.post(f"{absent.url}leave/")
    assert waits == [0, 0, 30, 120]


def test_a_guest_who_signs_in_keeps_their_place():
    member("Ada")
    guest = Visitor()
    seek(guest)
    guest.sign_in("Ada")
    assert Seek.objects.get().player == Player.objects.get(name="Ada")


def test_a_game_that_is_not_there_is_named():
    visitor = Visitor()
    assert "no such game" in visitor.post("/seek/", {"rules": "poker"}, follow=True).text


def test_someone_who_has_taken_up_a_rematch_is_not_paired_as_well():
    one, other = under_way(paired())
    one.act("resign")
    seek(one)
    for person in (one, other):
        person.look()
        person.act("next")
    third = Visitor()
    assert not seek(third)
    assert Seek.objects.get(table=None).player == third.player


def test_the_home_page_counts_only_others_who_wait_and_by_game():
    waiter = Visitor()
    seek(waiter, "indian")
    assert "waiting" not in words(waiter.page("/").select_one("#quick-match"))
    other = Visitor()
    assert "waiting" not in words(other.page("/").select_one("#quick-match"))
    other.post("/game/", {"rules": "indian"})
    assert "Indian Rummy: 1 waiting" in words(other.page("/").select_one("#quick-match"))


def test_a_pairing_that_the_opponent_calls_off_goes_back_to_searching():
    elsewhere, other = member("Ada"), member("Bea")
    seek(elsewhere)
    assert seek(other)
    other.post(f"{other.url}leave/")
    call = soup(elsewhere.get("/calls/", {"at": "/rules/"}, headers=SWAP))
    assert "Finding an opponent…" in words(call) and "clock is running" not in words(call)
    assert seek(member("Cyd")) and arrive(elsewhere)
