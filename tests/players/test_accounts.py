"""Signing up, in and out, and what comes along."""

import io
import json
import re
import zipfile
from datetime import timedelta

import pytest

from games.play.models import Hand
from games.players import guests
from games.players.models import Player, User
from games.rules.records import parse_record, referee
from leaderboard.models import Score
from leaderboard.moderation import Moderator
from tests.visitors import (
    PASSWORD,
    QUICK_WIN,
    QUICK_WIN_POINTS,
    SMALL_WIN,
    Visitor,
    friends,
    member,
    moderator,
    words,
)

PREFERENCES = {"sort": "rank", "speed": "quick", "four_colours": "on", "two_rows": "on"}


def test_signing_up_carries_over_scores_tables_and_preferences(visitor, decks):
    visitor.win(decks).post("/accounts/", PREFERENCES)
    visitor.sign_up("Nora")
    elsewhere = Visitor()
    elsewhere.sign_in("Nora")
    assert elsewhere.board(accounts="on") == [("1", "Nora", QUICK_WIN_POINTS)]
    assert elsewhere.look(visitor.url).body["class"] == ["at-table", "four-colours"]
    assert Player.objects.count() == 1


def test_signing_in_leaves_one_row_with_the_better_score(visitor, decks):
    member("Nora").win(decks, SMALL_WIN)
    visitor.win(decks).sign_in("Nora")
    assert visitor.board() == [("1", "Nora", QUICK_WIN_POINTS)]


def test_a_merge_that_fails_changes_nothing(visitor, decks, monkeypatch):
    def fail(player):
        raise RuntimeError

    guest = visitor.win(decks).player
    monkeypatch.setattr("leaderboard.standings.rebuild", fail)
    with pytest.raises(RuntimeError):
        visitor.sign_up("Nora")
    assert (Score.objects.get().player.name, User.objects.count()) == (guest.name, 0)


@pytest.mark.parametrize("banned", ["guest", "account"])
def test_merging_sheds_no_ban(visitor, decks, banned):
    both = {"account": member("Nora").win(decks), "guest": visitor.win(decks)}
    Moderator(moderator().player.user, "Cheating.").ban([both[banned].player], None)
    visitor.sign_in("Nora")
    assert visitor.board() == []


def test_nobody_gets_two_seats_at_one_table_by_signing_in(db):
    host, guest = friends()
    host.sign_up("Nora")
    guest.sign_in("Nora")
    assert [seat.played_by_person for seat in host.now.seats] == [True, False]


def test_after_signing_out_the_browser_has_nothing_of_the_account(db, decks):
    nora = member("Nora").win(decks)
    nora.post("/accounts/logout/")
    assert "Nora" not in words(nora.page("/").header)
    assert nora.get(nora.url).status_code == 404
    assert not dict(nora.session.items())


def test_a_new_name_shows_everywhere_and_signs_in(visitor, decks):
    member("Nora").win(decks).post("/accounts/name/", {"name": "Asta"})
    assert visitor.board()[0][1] == "Asta"
    assert [visitor.sign_in(name).status_code for name in ("Nora", "Asta")] == [200, 302]


def test_changing_the_password_signs_other_browsers_out(visitor):
    nora, new = member("Nora"), "another long passphrase"
    visitor.sign_in("Nora")
    visitor.start()
    form = {"oldpassword": PASSWORD, "password1": new, "password2": new}
    nora.post("/accounts/password/change/", form)
    assert [each.get(visitor.url).status_code for each in (nora, visitor)] == [200, 404]


def test_an_email_serves_to_reset_the_password(visitor, mailoutbox):
    member("Nora", email="nora@example.com")
    visitor.post("/accounts/password/reset/", {"email": "Nora@Example.com"})
    form_url = visitor.get(re.search(r"/accounts/\S+", mailoutbox[-1].body)[0]).url
    visitor.post(form_url, {"password1": "a fresh passphrase", "password2": "a fresh passphrase"})
    assert visitor.sign_in("Nora", "a fresh passphrase").status_code == 302


def test_an_email_can_be_added_later_and_is_confirmed_by_a_link(db, mailoutbox):
    nora = member("Nora")
    nora.post("/accounts/email/", {"email": "nora@example.com", "action_add": ""})
    assert "We sent a link" in nora.get("/accounts/email/").text
    nora.post(re.search(r"/accounts/\S+", mailoutbox[-1].body)[0])
    assert User.objects.get().email == "nora@example.com"


def test_guessing_a_password_is_limited_however_the_name_is_spelled(visitor):
    member("Nora")
    for name in ("Nora", "nora", " NORA", "Ｎora", "nOra"):
        visitor.sign_in(name, "a guess")
    assert "Too many failed" in visitor.sign_in("Nora").text


def test_signing_up_is_limited(visitor):
    answers = [visitor.post("/accounts/signup/") for _ in range(61)]
    assert [answer.status_code for answer in answers[-2:]] == [200, 429]
    assert "masthead" in answers[-1].text


def test_a_profile_counts_matches_hands_and_wins(visitor, decks):
    profile = words(Visitor().page(visitor.win(decks).player.get_absolute_url()))
    for figure in ("Matches won 0 of 0", "Hands 1", "Hands won 100%", "Gins 0", "Won 68"):
        assert figure in profile


def test_a_player_can_stay_off_the_boards_and_come_back(visitor, decks):
    visitor.win(decks).post("/accounts/", PREFERENCES | {"private": "on"})
    assert visitor.board() == []
    assert Visitor().get(visitor.player.get_absolute_url()).status_code == 404
    visitor.post("/accounts/", PREFERENCES)
    assert len(visitor.board()) == 1


def test_the_download_holds_finished_hands_as_records_and_no_unfinished_deck(db, decks):
    nora = member("Nora", email="nora@example.com").win(decks)
    nora.act("next")
    archive = zipfile.ZipFile(io.BytesIO(nora.get("/accounts/download/").content))
    [line] = archive.read("hands.jsonl").decode().splitlines()
    assert referee(parse_record(line))["points"] == QUICK_WIN_POINTS
    assert json.loads(archive.read("player.json"))["email"] == "nora@example.com"
    assert json.loads(archive.read("scores.json"))[0]["points"] == QUICK_WIN_POINTS


def test_deleting_an_account_leaves_other_peoples_replays(db, decks):
    decks.append(QUICK_WIN)
    host, guest = friends()
    host.move("draw stock", "knock")
    host.win(decks).sign_up("Nora")
    assert "reauthenticate" in host.post("/accounts/delete/", {"confirm": "Nora"}).url
    host.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "nothing was deleted" in host.post("/accounts/delete/", {"confirm": "Nick"}).text
    host.post("/accounts/delete/", {"confirm": "nora"})
    assert (User.objects.count(), Score.objects.count(), Hand.objects.count()) == (0, 0, 1)
    assert "A former player" in guest.get(guest.replay_url).text


def test_guests_are_cleared_out_when_long_gone_unless_they_scored(db, decks, clock):
    Visitor().start()
    keepers = {Visitor().win(decks).player, member("Nora").player}
    clock.shift(timedelta(days=366))
    guests.clear_stale()
    assert Player.objects.count() == 3
    clock.shift(timedelta(days=2))
    guests.clear_stale()
    assert set(Player.objects.all()) == keepers
