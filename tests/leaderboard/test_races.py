"""Moderation in two requests at once. Either may win, and neither may fail."""

from copy import deepcopy
from functools import partial

import pytest

from games.players.models import FOR_GOOD, Player, User, is_barred
from leaderboard.models import Case, Notice, Ruling
from leaderboard.moderation import Moderator
from rummysite.accounts.adapter import AccountAdapter
from tests.leaderboard.moderating import LOG, PLAYERS, logged, report_name, reporter, rule
from tests.racing import at_once
from tests.visitors import PASSWORD, Visitor, member, moderator

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def rude():
    return member("Rude Word")


def twice(staff, *arguments, **form):
    tab = Visitor()
    tab.cookies = deepcopy(staff.cookies)
    return at_once(*(partial(rule, each, *arguments, **form) for each in (staff, tab)))


@pytest.mark.parametrize("action", ["reset_name", "ban"])
def test_an_action_and_its_undo_each_sent_twice_act_once(staff, rude, action):
    twice(staff, PLAYERS, action, rude.player, days=7)
    assert (Ruling.objects.count(), Notice.objects.count()) == (1, 1)
    twice(staff, LOG, "undo", Ruling.objects.get())
    assert Ruling.objects.count() == 2
    assert (rude.player.name, rude.player.is_banned) == ("Rude Word", False)


def test_of_two_bans_at_once_neither_replaces_the_other_unasked(staff, rude):
    first, second = (Moderator(each.player.user, "Rude.") for each in (staff, moderator("Spade")))
    for_good, a_day = at_once(
        partial(first.ban, [rude.player], None), partial(second.ban, [rude.player], 1)
    )
    assert for_good + a_day == 1
    assert (rude.player.banned_until == FOR_GOOD) == bool(for_good)


def test_bans_of_the_same_players_in_opposite_orders_do_not_deadlock(staff):
    players = [Player.objects.create(name=name) for name in ("Ada", "Bea", "Cyd")]
    ban = Moderator(staff.player.user, "Rude.").ban
    assert sum(at_once(partial(ban, players, 1), partial(ban, players[::-1], 2))) == 3


def test_a_reset_during_a_rename_takes_only_the_name_that_was_seen(staff, rude):
    reset = partial(Moderator(staff.player.user, "Rude.").reset_name, [rude.player])
    count, _ = at_once(reset, partial(rude.post, "/accounts/name/", {"name": "Polite"}))
    assert (rude.player.name, rude.player.user.username) == ("Polite", "Polite")
    assert (is_barred("Rude Word"), is_barred("Polite")) == (bool(count), False)


def test_a_look_alike_asked_for_during_the_reset_does_not_escape_it(staff, rude):
    reset = partial(Moderator(staff.player.user, "Rude.").reset_name, [rude.player])
    other = member("Nick")
    at_once(reset, partial(other.post, "/accounts/name/", {"name": "Rude Word."}))
    assert not Player.objects.search("rude").exists()


def test_a_guests_name_that_is_reset_during_its_sign_up_does_not_come_back(staff, monkeypatch):
    guest = Visitor()
    guest.post("/accounts/name/", {"name": "Rude Word"})
    reset = partial(Moderator(staff.player.user, "Rude.").reset_name, [guest.player])
    save_user = AccountAdapter.save_user

    def after_a_reset(*arguments):
        at_once(reset)
        return save_user(*arguments)

    monkeypatch.setattr(AccountAdapter, "save_user", after_a_reset)
    assert "has reset that name" in guest.sign_up("Rude Word").text
    assert not User.objects.filter(username="Rude Word").exists()


def test_a_report_during_a_reset_leaves_nothing_in_the_queue(staff, rude):
    reset = partial(Moderator(staff.player.user, "Rude.").reset_name, [rude.player])
    _, answer = at_once(reset, partial(report_name, reporter(), rude.player))
    assert answer.status_code in (302, 409)
    assert not Case.objects.filter(waiting=True).exists()


@pytest.mark.parametrize("action", ["reset_name", "ban"])
def test_an_action_during_a_deletion_is_done_or_passed_over(staff, rude, action):
    rude.post("/accounts/reauthenticate/", {"password": PASSWORD})
    delete = partial(rude.post, "/accounts/delete/", {"confirm": "Rude Word"})
    answers = at_once(partial(rule, staff, PLAYERS, action, rude.player), delete)
    assert all(answer.status_code in (200, 302) for answer in answers)
    assert Notice.objects.count() == (len(logged()) if answers[1].status_code == 200 else 0)
