"""Two requests at once from, or about, one player. Either may win, and neither may fail."""

from functools import partial

import pytest

from games.daily.models import Attempt
from games.play.models import Seat, Table
from games.players.models import Player, User
from leaderboard import standings
from leaderboard.models import Score, Standing
from leaderboard.moderation import Moderator
from tests.racing import after, at_once, pause_in
from tests.visitors import PASSWORD, QUICK_WIN, Visitor, friends, member, moderator

pytestmark = pytest.mark.django_db(transaction=True)


def about_to_win(visitor, decks):
    """The knock that wins, to be sent from another tab."""
    decks.append(QUICK_WIN)
    visitor.start()
    visitor.move("draw stock")
    form = {"move": "knock", "version": visitor.version}
    tab = visitor.other_tab()
    return partial(tab.post, f"{visitor.url}move/", form, headers={"HX-Request": "true"})


def double_click(page, path, **form):
    visitor = Visitor()
    visitor.get(page)
    tabs = [visitor, visitor.other_tab()]
    answers = at_once(*(partial(tab.post, path, form) for tab in tabs))
    assert answers[0].url == answers[1].url
    assert tabs[0].player == tabs[1].player


def test_a_strangers_double_click_on_play_is_one_table():
    double_click("/", "/play/", press="1")
    assert (Player.objects.count(), Table.objects.count()) == (1, 1)


def test_a_strangers_double_click_on_the_daily_is_one_attempt():
    double_click("/daily/", "/daily/play/")
    assert Attempt.objects.count() == 1


def test_a_strangers_double_click_on_an_invitation_is_one_seat():
    [host] = friends(1, start=False, rules="classic", players=4)
    double_click(host.url, f"{host.url}sit/", name="Asta")
    assert [seat.player.name for seat in Seat.objects.all()][1:] == ["Asta"]


def test_a_strangers_double_click_on_a_name_is_one_guest():
    double_click("/accounts/name/", "/accounts/name/", name="Asta")
    assert Player.objects.get().name == "Asta"


def test_a_sign_up_sent_twice_is_one_account_and_signs_in(decks):
    guest = Visitor().win(decks)
    tabs = [guest, guest.other_tab()]
    at_once(*(partial(tab.sign_up, "Nora", email="nora@example.com") for tab in tabs))
    assert [tab.player for tab in tabs] == [User.objects.get().player] * 2
    assert Score.objects.get().player == Player.objects.get()


def test_a_knock_during_sign_up_scores_for_the_account(decks):
    guest = Visitor()
    answers = at_once(about_to_win(guest, decks), partial(guest.sign_up, "Nora"))
    assert [answer.status_code for answer in answers] == [200, 302]
    assert [name for _, name, _ in guest.board(accounts="on")] == ["Nora"]


def test_a_knock_that_arrives_while_the_sign_up_holds_the_player_waits_for_it(decks, monkeypatch):
    guest = Visitor()
    knock, locked = about_to_win(guest, decks), pause_in(monkeypatch, standings, "rebuild")
    answers = at_once(after(locked, knock), partial(guest.sign_up, "Nora"))
    assert [answer.status_code for answer in answers] == [200, 302]
    assert [name for _, name, _ in guest.board(accounts="on")] == ["Nora"]


def test_a_deletion_that_arrives_during_a_move_takes_its_score_too(decks, monkeypatch):
    nora = member("Nora")
    nora.post("/accounts/reauthenticate/", {"password": PASSWORD})
    knock, scored = about_to_win(nora, decks), pause_in(monkeypatch, standings, "enter")
    delete = partial(nora.post, "/accounts/delete/", {"confirm": "Nora"})
    knocked, deleted = at_once(knock, after(scored, delete))
    assert (knocked.status_code < 500, deleted.url) == (True, "/")
    assert (User.objects.count(), Score.objects.count(), Table.objects.count()) == (0, 0, 0)


def test_a_rename_during_sign_up_leaves_one_name_for_both_uses(decks):
    guest = Visitor().win(decks)
    rename = partial(guest.other_tab().post, "/accounts/name/", {"name": "Asta"})
    renamed, signed_up = at_once(rename, partial(guest.sign_up, "Nora"))
    assert (renamed.status_code in (302, 409), signed_up.status_code) == (True, 302)
    assert User.objects.get().username == guest.player.name


def test_a_knock_during_sign_in_is_kept_or_refused(decks):
    member("Nora")
    guest = Visitor()
    knock, _ = at_once(about_to_win(guest, decks), partial(guest.sign_in, "Nora"))
    assert [name for _, name, _ in guest.board()] == ["Nora"] * (knock.status_code == 200)
    assert Player.objects.count() == 1


def test_a_sign_in_sent_twice_merges_once(decks):
    member("Nora")
    guest = Visitor().win(decks)
    tabs = [guest, guest.other_tab()]
    at_once(*(partial(tab.sign_in, "Nora") for tab in tabs))
    assert [tab.player for tab in tabs] == [Score.objects.get().player] * 2


@pytest.mark.parametrize("path", ["/play/", "/daily/play/", "/accounts/name/"])
def test_a_guest_who_acts_while_being_merged_is_answered(decks, path):
    member("Nora")
    guest = Visitor().win(decks)
    guest.get("/daily/")
    act = partial(guest.other_tab().post, path, {"name": "Asta", "rules": "gin"})
    acted, _ = at_once(act, partial(guest.sign_in, "Nora"))
    assert acted.status_code in (302, 409)
    assert guest.player.name == "Nora"


def test_an_account_is_deleted_though_its_move_is_on_the_way(decks):
    nora = member("Nora")
    nora.post("/accounts/reauthenticate/", {"password": PASSWORD})
    delete = partial(nora.post, "/accounts/delete/", {"confirm": "Nora"})
    knock, deleted = at_once(about_to_win(nora, decks), delete)
    assert knock.status_code < 500
    assert deleted.url == "/"
    assert (Player.objects.count(), Table.objects.count()) == (0, 0)


def test_one_of_two_players_gets_a_name_that_both_ask_for():
    both = member("Nora"), member("Nick")
    answers = at_once(*(partial(each.post, "/accounts/name/", {"name": "Asta"}) for each in both))
    assert sorted(answer.status_code for answer in answers) == [200, 302]
    assert all(user.username == user.player.name for user in User.objects.all())


def test_a_ban_during_a_win_leaves_nothing_listed(decks):
    nora, desk = member("Nora"), Moderator(moderator().player.user, "Cheating.")
    at_once(about_to_win(nora, decks), partial(desk.ban, [nora.player], None))
    assert set(Standing.objects.values_list("listed", flat=True)) == {False}


def test_a_ban_during_sign_in_follows_the_guest_or_says_that_it_missed(decks):
    member("Nora")
    guest, desk = Visitor().win(decks), Moderator(moderator().player.user, "Cheating.")
    banned, _ = at_once(partial(desk.ban, [guest.player], None), partial(guest.sign_in, "Nora"))
    assert guest.player.is_banned == bool(banned)


def test_a_score_hidden_during_sign_in_is_off_the_boards_or_untouched(decks):
    member("Nora")
    guest, desk = Visitor().win(decks), Moderator(moderator().player.user, "Cheating.")
    hidden, _ = at_once(partial(desk.hide, [Score.objects.get()]), partial(guest.sign_in, "Nora"))
    assert len(guest.board()) == 1 - hidden
