"""A private player is named only to those at the table."""

import pytest

from tests.visitors import PASSWORD, QUICK_WIN, Visitor, friends, member, moderator, soup, words

PREFERENCES = {"sort": "rank", "speed": "quick"}


def go(visitor, wanted):
    return visitor.post("/accounts/privacy/", {"private": wanted})


def private_host(**choices):
    host, *guests = friends(public="on", **choices)
    host.post("/accounts/name/", {"name": "Nora"})
    go(host, "on")
    return host, *guests


def test_a_player_can_leave_the_boards_and_come_back(visitor, decks):
    profile = visitor.win(decks).player.get_absolute_url()
    go(visitor, "on")
    assert visitor.board() == []
    readers = (visitor, moderator(), Visitor())
    assert [each.get(profile).status_code for each in readers] == [200, 200, 404]
    go(visitor, "off")
    assert len(visitor.board()) == 1


def test_saving_preferences_never_makes_a_player_public(visitor, decks):
    go(visitor.win(decks), "on")
    visitor.post("/accounts/", PREFERENCES)
    assert visitor.board() == []


def test_a_privacy_form_that_names_no_choice_changes_nothing(visitor):
    go(visitor, "on")
    assert "Nothing was changed" in visitor.get(go(visitor, "").url).text
    assert visitor.player.private


@pytest.mark.parametrize("tail", ["", "record.jsonl"])
def test_a_public_replay_does_not_name_them(visitor, decks, tail):
    nora = member("Nora").win(decks)
    go(nora, "on")
    shown = visitor.get(nora.replay_url + tail).text
    assert "A private player" in shown
    assert "Nora" not in shown


def test_neither_the_lobby_nor_the_invitation_names_them(visitor):
    [host] = private_host(count=1, start=False)
    for path in ("/lobby/", host.url):
        assert "A private player" in visitor.get(path).text
        assert "Nora" not in visitor.get(path).text


def test_a_table_names_them_to_its_players_and_not_to_a_watcher(visitor, decks):
    decks.append(QUICK_WIN)
    host, guest = private_host()
    for move in ("draw stock", "knock"):
        host.move(move)
        assert "Nora" in guest.get(host.url).text
        assert "Nora" not in visitor.get(host.url).text
    assert "Nora" not in visitor.get(guest.player.get_absolute_url()).text


def test_a_private_guest_is_told_before_and_after_that_the_account_goes_private(db):
    member("Nora")
    guest = Visitor()
    guest.start()
    guest.post("/accounts/privacy/", {"private": "on"})
    assert "the account becomes private too" in words(guest.page("/accounts/login/"))
    answer = guest.post("/accounts/login/", {"login": "Nora", "password": PASSWORD}, follow=True)
    assert "your account is now private and off the boards" in words(soup(answer))
