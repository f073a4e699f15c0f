"""Every action can be undone, and the undo is logged."""

from datetime import timedelta

import pytest

from games.players.models import FOR_GOOD, Player
from leaderboard.models import Case, Ruling
from leaderboard.moderation.audit import faults_in_barred_names
from tests.leaderboard.moderating import (
    CASES,
    LOG,
    PLAYERS,
    SCORES,
    logged,
    report,
    report_name,
    reporter,
    rule,
    told,
    undo_latest,
    waiting,
)
from tests.visitors import Visitor, member, words

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.mark.parametrize(
    ("action", "opposite"),
    [("hide", "restore"), ("ban", "lift"), ("reset_name", "restore name"), ("dismiss", "reopen")],
)
def test_an_undo_puts_everything_back_and_can_itself_be_undone(staff, nora, best, action, opposite):
    def state():
        on_board = [(name == "Nora", points) for _, name, points in nora.board()]
        return on_board, set(Case.objects.filter(waiting=True))

    report_name(report(best), nora.player)
    before = state()
    rule(staff, CASES, action, best.case)
    after, done = state(), Ruling.objects.get()
    undo_latest(staff)
    assert after != before == state()
    assert (done.undone_by.act, done.undone_by.moderator_name) == (opposite, "Marlowe")
    undo_latest(staff)
    assert (state(), logged()) == (after, [done.act, opposite, done.act])
    assert not list(faults_in_barred_names())


def test_an_action_links_to_its_undo_which_works_once(staff, best):
    rule(staff, SCORES, "hide", best)
    entry = staff.page(SCORES).select_one(".messagelist a")["href"]
    assert staff.page(entry).select("button[value=undo]")
    hid = Ruling.objects.get()
    rule(staff, LOG, "undo", hid)
    rule(staff, SCORES, "hide", best)
    rule(staff, LOG, "undo", hid, reason="Again.")
    assert logged() == ["hide", "restore", "hide"]
    assert not staff.page(entry).select("button[value=undo]")


def test_a_name_is_restored_and_a_report_reopened_from_their_own_pages(staff, nora):
    report_name(reporter(), nora.player)
    case = Case.objects.get()
    for action in ("dismiss", "reopen", "reset_name", "restore_name"):
        rule(staff, CASES, action, case)
    assert logged() == ["dismiss", "reopen", "reset name", "restore name"]
    assert (nora.player.name, nora.player.user.username) == ("Nora", "Nora")
    assert "Your name is Nora again" in words(nora.page("/").select_one(".ruling"))
    assert waiting(staff) == "1 report waiting"


def test_undoing_a_shortened_or_lifted_ban_brings_back_its_term(staff, nora):
    rule(staff, PLAYERS, "ban", nora.player)
    for action in ("ban", "lift_ban"):
        rule(staff, PLAYERS, action, nora.player, days=1, replace="on")
        assert nora.player.banned_until != FOR_GOOD
        undo_latest(staff)
        assert nora.player.banned_until == FOR_GOOD


def test_a_ban_that_has_ended_has_nothing_to_undo(staff, nora, clock):
    rule(staff, PLAYERS, "ban", nora.player, days=1)
    clock.shift(timedelta(days=2))
    undo_latest(staff)
    assert (logged(), "applies to nothing" in told(staff)) == (["ban"], True)


def test_undoing_a_reset_leaves_a_name_chosen_since_and_lifts_the_bar(staff, nora):
    rule(staff, PLAYERS, "reset_name", nora.player)
    nora.post("/accounts/name/", {"name": "Asta"})
    undo_latest(staff)
    assert (nora.player.name, logged()[-1]) == ("Asta", "allow name")
    undo_latest(staff)
    assert nora.post("/accounts/name/", {"name": "Nora"}).status_code == 200
    undo_latest(staff)
    assert nora.post("/accounts/name/", {"name": "Nora"}).status_code == 302


def test_a_deleted_players_name_stays_barred_until_the_reset_is_undone(staff):
    rule(staff, PLAYERS, "reset_name", (player := member("Nora").player))
    Player.objects.get(pk=player.pk).user.delete()
    assert Visitor().sign_up("Nora").status_code == 200
    undo_latest(staff)
    assert Visitor().sign_up("Nora").status_code == 302


def test_a_guests_sanctions_can_be_undone_in_the_account_it_joined(staff, nora, decks):
    guest = Visitor().win(decks)
    report(score := guest.player.scores.get())
    for action in ("dismiss", "hide", "ban"):
        rule(staff, CASES, action, score.case)
    guest.sign_in("Nora")
    rule(staff, LOG, "undo", *Ruling.objects.all())
    assert logged()[3:] == ["lift", "restore", "reopen"]
    assert not nora.player.is_banned
