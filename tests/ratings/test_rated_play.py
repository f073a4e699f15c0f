"""What a rated match does to ratings, and how it is kept fair."""

import io
import json
import zipfile
from datetime import timedelta

import pytest

from games.play.audit import fault_in_match
from games.play.models import Ending
from games.players.models import Player
from games.ratings import ledger
from games.ratings.audit import faults_in_ratings
from games.ratings.models import Rating, RatingChange
from tests.hands import stacked
from tests.ratings.pairs import in_seat_order, paired, rating, take_a_turn, under_way
from tests.visitors import PASSWORD, QUICK_WIN, Visitor, body_of, bot_move, member, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def play_match(people):
    while not (table_state := people[0].table_state).match.ending:
        for person in [people[table_state.mover.number]] if table_state.in_play else people:
            person.look()
            person.move(bot_move(person.url)) if table_state.in_play else person.act("next")


def time_out(clock, watcher):
    clock.shift(31)
    watcher.look()


def rated_table(count, **choices):
    host, *others = people = [member(f"Player {letter}") for letter in "ABCDEF"[:count]]
    host.start("/new/", company="friends", rated="on", players=count, **choices)
    for other in others:
        other.look(host.url)
        other.act("sit")
    host.act("start")
    return in_seat_order(people)


def test_a_match_played_out_changes_both_ratings_once_and_shows_it():
    play_match(people := paired())
    winner = people[people[0].table_state.match.winner]
    gain = rating(winner) - 1500
    assert gain > 0
    assert sorted(words(each.look().select_one("#rating-change")) for each in people) == [
        f"+{gain}",
        f"-{gain}",
    ]
    assert f"about {1500 + gain} From 1 rated match" in words(
        winner.page(winner.player.get_absolute_url()).select_one(".rated")
    )
    download = zipfile.ZipFile(io.BytesIO(body_of(winner.get("/accounts/download/"))))
    assert len(json.loads(download.read("ratings.json"))) == 1
    assert (list(faults_in_ratings()), fault_in_match(winner.table_state.match)) == ([], "")


def test_resigning_loses_and_sending_it_twice_rates_once():
    quitter, other = under_way(paired())
    version = quitter.version
    for _ in range(2):
        quitter.act("resign", version=version)
    assert rating(quitter) < 1500 < rating(other)
    assert RatingChange.objects.count() == 2


def test_leaving_loses_and_no_bot_plays_on():
    leaver, other = under_way(paired())
    leaver.post(f"{leaver.url}leave/")
    other.look()
    assert other.text(".last-hand") == f"{leaver.player.name} left the match"
    assert (other.text(".verdict"), len(other.table_state.cards.log)) == ("You win the match", 4)
    assert rating(leaver) < 1500


def test_a_timed_out_turn_throws_the_card_drawn_even_with_a_knock_in_hand(clock, decks):
    decks.append(
        stacked(
            "3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH KD", then="7C KS KC AD"
        )
    )
    late, other = under_way(paired())
    time_out(clock, other)
    assert [str(event.move) for event in other.table_state.cards.log[4:]] == [
        "draw stock",
        "discard AD",
    ]
    late.look()
    assert "The table drew the ace of diamonds" in late.text(".told")


def test_three_timeouts_in_a_row_lose(clock):
    late, other = under_way(paired())
    for _ in range(2):
        time_out(clock, other)
        take_a_turn(other)
    assert not other.table.select(".stand-in")
    time_out(clock, other)
    assert other.text(".last-hand") == f"{late.player.name} ran out of time"
    assert words(late.look().select_one("#next-hand")) == "Rematch"
    assert rating(late) < 1500 < rating(other)


@pytest.mark.parametrize("how", ["timeout", "leave", "resign", "other resigns"])
def test_a_match_in_which_someone_never_moves_is_called_off(clock, how):
    first, second = paired()
    take_a_turn(first)
    if how == "timeout":
        time_out(clock, first)
    elif how == "other resigns":
        first.act("resign")
    else:
        second.post(f"{second.url}{how}/")
    first.look()
    assert first.text("#status h2") == "The match is called off"
    assert [each.no_show for each in first.table_state.participants] == [
        False,
        how != "other resigns",
    ]
    assert [each.result for each in first.table_state.participants] == ["", ""]
    assert (Rating.objects.count(), fault_in_match(first.table_state.match)) == (0, "")


def test_deleting_an_account_in_mid_match_loses_it_and_the_record_still_adds_up():
    gone, other = under_way(paired())
    gone.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert gone.post("/accounts/delete/", {"confirm": gone.player.name}).url == "/"
    assert rating(other) > 1500
    assert (Rating.objects.count(), list(faults_in_ratings())) == (1, [])


def test_at_a_larger_table_the_others_play_on_and_whoever_left_is_last():
    first, second, third = under_way(rated_table(3, rules="classic", hands=1))
    second.post(f"{second.url}leave/")
    assert not first.table_state.match.ending
    second.look()
    assert not second.table.select("#sit")
    play_match([first, second, third])
    assert first.table_state.participants[1].place == 3
    assert rating(second) < min(rating(first), rating(third))
    assert (list(faults_in_ratings()), fault_in_match(first.table_state.match)) == ([], "")


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"gin_bonus": 20}, "takes no house rules"), ({"clock": 0}, "needs a turn clock")],
)
def test_a_friends_table_is_rated_only_on_the_usual_rules_and_with_a_clock(choices, cause):
    form = {"rules": "gin", "company": "friends", "rated": "on", **choices}
    assert cause in words(soup(member("Ada").post("/new/", form)).select_one(".error"))


def test_no_guest_and_no_bot_sits_at_a_rated_table():
    host, guest = member("Ada"), Visitor()
    assert (
        "for accounts"
        in guest.post("/new/", {"rules": "gin", "company": "friends", "rated": "on"}).text
    )
    host.start("/new/", rules="gin", company="friends", rated="on")
    assert not guest.look(host.url).select("#sit")
    guest.act("sit")
    assert guest.refusal.startswith("A rated match is for accounts.")
    for action in ("add-bot", "start"):
        host.act(action)
        assert host.refusal == "No bot plays in this match, so every seat needs a person."


def test_a_player_barred_in_mid_match_changes_no_rating_and_the_rematch_is_unrated():
    barred, other = under_way(paired())
    Player.objects.filter(pk=barred.player.pk).update(barred_from_rating=True)
    other.act("resign")
    for person in (barred, other):
        person.look()
        person.act("next")
    assert (Rating.objects.count(), other.text(".rail small")) == (0, "to 100, unrated")


def test_a_correction_cancels_a_change_once_and_can_itself_be_cancelled(clock):
    loser, _ = under_way(paired())
    loser.act("resign")
    lost, loss = rating(loser), list(loser.player.rating_changes.all())
    clock.shift(timedelta(days=40))
    refunds = ledger.correct(loss)
    assert (ledger.correct(loss), rating(loser)) == ([], 1500)
    ledger.correct(refunds)
    assert (rating(loser), list(faults_in_ratings())) == (lost, [])


def test_verify_replays_absences_and_finds_a_rating_or_a_change_that_was_altered(clock):
    people = paired()
    for _ in range(3):
        under_way(people)[0].act("resign")
        clock.shift(timedelta(days=20))
        for person in people:
            person.look()
        for person in people:
            person.act("next")
    assert (RatingChange.objects.count(), list(faults_in_ratings())) == (6, [])
    Rating.objects.filter(player=people[0].player).update(mu=1600)
    assert len(list(faults_in_ratings())) == 1
    RatingChange.objects.filter(pk=people[1].player.rating_changes.first().pk).update(mu=1400)
    assert len(list(faults_in_ratings())) == 3


def test_a_solo_player_is_told_their_level_and_gets_no_rating(visitor, decks):
    decks += [
        QUICK_WIN,
        stacked("AS 2D 4C 6D 8S TC JH QC KH KD", "3H 4H 5H 9C 9D 9S TS JS QS 2C", then="7C 7D AD"),
    ]
    visitor.start()
    visitor.move("draw stock", "knock")
    visitor.act("next")
    visitor.move("draw stock", "knock")
    assert visitor.table_state.match.ending == Ending.PLAYED_OUT
    assert int(visitor.text("#level .rating").removeprefix("about ")) > 1500
    assert "The House" in words(
        visitor.page(visitor.player.get_absolute_url()).select_one("#levels")
    )
    assert not Rating.objects.exists()
