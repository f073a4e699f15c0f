"""Signing up, in and out, and what comes along."""

import json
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
    assert [seat.played_by_person for seat in host.table_state.seats] == [True, False]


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


def test_guessing_a_password_is_limited_however_the_name_is_spelled(visitor):
    member("Nora")
    for name in ("Nora", "nora", " NORA", "Ｎora", "nOra"):
        visitor.sign_in(name, "a guess")
    assert "Too many failed" in visitor.sign_in("Nora").text


def test_guessing_a_password_is_limited_however_the_host_is_spelled(visitor, settings):
    settings.ALLOWED_HOSTS = ["testserver", "localhost"]
    member("Nora")
    for port in range(5):
        form = {"login": "Nora", "password": "a guess"}
        visitor.post("/accounts/login/", form, headers={"host": f"localhost:800{port}"})
    assert "Too many failed" in visitor.sign_in("Nora").text


def test_signing_in_rightly_uses_up_no_guesses(db):
    member("Nora")
    assert {Visitor().sign_in("Nora").status_code for _ in range(7)} == {302}


def test_a_guest_can_sign_up_under_its_own_name(visitor, decks):
    guest = visitor.win(decks).player
    visitor.sign_up(guest.name)
    assert User.objects.get(username=guest.name).player == guest


def test_a_taken_name_signs_in_only_the_browser_that_has_just_taken_it(db):
    first, other = Visitor(), Visitor()
    for each in (first, other):
        each.get("/accounts/signup/")
    again = first.other_tab()
    first.sign_up("Nora")
    assert "taken" in other.sign_up("Nora").text
    assert "taken" in again.sign_up("Nora", password1="another long passphrase").text
    assert again.sign_up("Nora").status_code == 302
    assert again.player == first.player


def test_a_guests_old_cookie_finishes_its_move_but_never_opens_the_account(visitor, decks, clock):
    decks.append(QUICK_WIN)
    visitor.start()
    visitor.move("draw stock")
    old = visitor.other_tab()
    visitor.sign_up("Nora")
    old.move("knock")
    assert visitor.board(accounts="on") == [("1", "Nora", QUICK_WIN_POINTS)]
    assert old.get("/accounts/download/").status_code == 404
    assert old.post("/accounts/name/", {"name": "Asta"}).status_code == 409
    clock.shift(timedelta(seconds=6))
    assert [each.get(visitor.url).status_code for each in (visitor, old)] == [200, 404]


def test_a_browser_is_the_same_new_guest_only_for_a_moment(visitor, clock):
    visitor.get("/")
    soon, late = visitor.other_tab(), visitor.other_tab()
    visitor.start()
    soon.start()
    clock.shift(guests.SAME_ARRIVAL)
    late.start()
    assert visitor.player == soon.player != late.player


def test_the_settings_page_offers_and_saves_every_preference(visitor):
    form = visitor.page("/accounts/").select_one("#preferences")
    assert {each["name"] for each in form.select("input[id]")} == set(Player.PREFERENCES)
    assert form.select("#id_keys_off")
    saved = visitor.post("/accounts/", PREFERENCES | {"keys_off": "on", "next": "/rules/"})
    assert saved.url == "/rules/"
    assert (visitor.player.keys_off, visitor.player.sort) == (True, "rank")


def test_signing_up_is_limited(visitor):
    answers = [visitor.post("/accounts/signup/") for _ in range(61)]
    assert [answer.status_code for answer in answers[-2:]] == [200, 429]
    assert "masthead" in answers[-1].text


def test_a_profile_counts_matches_hands_and_wins(visitor, decks):
    profile = words(Visitor().page(visitor.win(decks).player.get_absolute_url()))
    for figure in ("Matches won 0 of 0", "Hands 1", "Hands won 100%", "Won 68"):
        assert figure in profile
    assert "Gins" not in profile


def test_the_download_holds_finished_hands_as_records_and_no_unfinished_deck(db, decks):
    nora = member("Nora", email="nora@example.com").win(decks)
    nora.act("next")
    files = nora.download()
    [line] = files["hands.jsonl"].splitlines()
    assert referee(parse_record(line))["points"] == QUICK_WIN_POINTS
    assert json.loads(files["player.json"])["email"] == "nora@example.com"
    assert json.loads(files["scores.json"])[0]["points"] == QUICK_WIN_POINTS


def test_the_downloads_records_and_scores_match_by_id_and_date(visitor, decks):
    files = visitor.win(decks).download()
    record, [score] = json.loads(files["hands.jsonl"]), json.loads(files["scores.json"])
    assert record["id"] == score["hand__slug"]
    assert record["finished_at"][:19] == score["won_at"][:19]


def test_the_only_admin_is_warned_before_deletion_and_must_agree(db):
    nora, form = member("Nora"), {"confirm": "Nora"}
    User.objects.update(is_superuser=True)
    nora.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "only admin" in nora.post("/accounts/delete/", form).text
    second = User.objects.create_superuser("Nick")
    assert "only admin" not in nora.get("/accounts/delete/").text
    second.delete()
    nora.post("/accounts/delete/", form | {"only_admin": "on"})
    assert not User.objects.exists()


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
