"""Whom a sanction may reach, how often it acts, and where it shows."""

import io
import json
import zipfile
from datetime import timedelta

import pytest
from django.utils import translation

from games.inbox import sending
from games.players.models import FOR_GOOD, User
from leaderboard.message_kinds import RULING
from leaderboard.models import Case, Notice, Ruling
from tests.leaderboard.moderating import (
    CASES,
    LOG,
    PLAYERS,
    SCORES,
    asked,
    found,
    logged,
    report,
    report_name,
    reporter,
    rule,
    told,
    undo_latest,
    waiting,
    win_daily,
)
from tests.visitors import Visitor, body_of, member, moderator, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")
SWAP = {"HX-Request": "true"}


@pytest.fixture
def rude():
    return member("Rude Word")


@pytest.fixture
def admin():
    visitor = member("Ada")
    User.objects.filter(username="Ada").update(is_staff=True, is_superuser=True)
    return visitor


def test_a_reset_name_and_its_look_alikes_stay_barred_for_everyone(staff, rude):
    rule(staff, PLAYERS, "reset_name", rude.player)
    assert rude.post("/accounts/name/", {"name": "Polite"}).status_code == 302
    for name in ("Rude Word.", "Rude Word", "rudeword", "Rude W0rd", "Rudé Wörd", "Rudе Wоrd"):
        assert "has reset that name" in rude.post("/accounts/name/", {"name": name}).text
        assert "has reset that name" in Visitor().sign_up(name).text


def test_a_name_that_came_back_can_be_reported_again(staff, rude):
    visitor = reporter()
    report_name(visitor, rude.player)
    assert "The moderators have it" in report_name(visitor, rude.player).text
    rule(staff, PLAYERS, "reset_name", rude.player)
    assert "already reset" in report_name(visitor, rude.player).text
    undo_latest(staff)
    rule(staff, CASES, "dismiss", Case.objects.get())
    assert report_name(visitor, rude.player, "It is back").status_code == 302
    assert waiting(staff) == "1 report waiting"


def test_a_dismissed_report_is_not_said_to_be_waiting_and_a_new_name_is_a_new_target(staff, rude):
    visitor = reporter()
    report_name(visitor, rude.player)
    rule(staff, CASES, "dismiss", Case.objects.get())
    assert "a moderator has looked at it" in report_name(visitor, rude.player).text
    rude.post("/accounts/name/", {"name": "Ruder Word"})
    report_name(visitor, rude.player)
    assert waiting(staff) == "1 report waiting"


def test_a_restored_score_can_be_reported_again(staff, best):
    visitor = report(best)
    rule(staff, SCORES, "hide", best)
    rule(staff, SCORES, "restore", best)
    visitor.post(f"/leaderboard/report/score/{best.pk}/")
    assert waiting(staff) == "1 report waiting"


@pytest.mark.parametrize("action", ["reset_name", "ban", "hide"])
def test_a_double_click_acts_once_and_says_that_it_is_done(staff, best, action):
    _, form = asked(staff, SCORES, action, best)
    answers = [rule(staff, SCORES, action, best, days=3, **form) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [302, 302]
    assert (Ruling.objects.count(), Notice.objects.count()) == (1, 1)
    assert "already done" in told(staff)


def test_a_name_chosen_while_the_form_was_open_is_not_reset_unseen(staff, rude):
    _, form = asked(staff, PLAYERS, "reset_name", rude.player)
    rude.post("/accounts/name/", {"name": "Polite"})
    again = soup(rule(staff, PLAYERS, "reset_name", rude.player, **form))
    assert "changed while this form was open" in words(again)
    assert (words(again.select_one(".targets")), logged()) == ("Polite", [])


def test_the_ban_form_shows_the_ban_in_force_and_asks_before_replacing_it(staff, rude):
    assert not asked(staff, PLAYERS, "ban", rude.player)[0].select("[name=replace]")
    rule(staff, PLAYERS, "ban", rude.player)
    page, form = asked(staff, PLAYERS, "ban", rude.player)
    assert words(page.select_one(".targets")) == "Rude Word Banned for good"
    assert "A ban is in force" in rule(staff, PLAYERS, "ban", rude.player, days=1).text
    assert rude.player.banned_until == FOR_GOOD
    rule(staff, PLAYERS, "ban", rude.player, days=1, replace="on", **form)
    assert rude.player.banned_until.day == 11


def test_nobody_acts_on_themself_or_on_someone_above_them(staff, admin):
    rule(admin, PLAYERS, "ban", staff.player)
    report_name(reporter(), staff.player)
    rule(staff, PLAYERS, "lift_ban", staff.player)
    undo_latest(staff)
    rule(staff, CASES, "dismiss", Case.objects.get())
    rule(staff, PLAYERS, "reset_name", admin.player)
    rule(admin, PLAYERS, "reset_name", admin.player)
    assert logged() == ["ban"]
    assert "Nobody acts on themself" in told(staff)
    assert not staff.page(f"{PLAYERS}{admin.player.pk}/change/").select("button[name=action]")


def test_a_bulk_action_passes_over_only_those_out_of_reach(staff, admin, rude):
    peer = moderator("Spade")
    rule(staff, PLAYERS, "ban", *(each.player for each in (staff, admin, rude, peer)))
    assert set(Ruling.objects.values_list("player_name", flat=True)) == {"Rude Word", "Spade"}


def test_an_admin_cannot_change_their_own_rights(admin, staff):
    def may_edit(visitor):
        page = admin.page(f"/admin/players/user/{visitor.player.user_id}/change/")
        return bool(page.select("[name=is_staff]"))

    assert (may_edit(admin), may_edit(staff)) == (False, True)


def test_a_reported_moderator_is_not_told_who_asked(staff):
    report_name(member("Asta"), staff.player, "Poses as a detective")
    notes = words(staff.page(f"{CASES}{Case.objects.get().pk}/change/").select_one("#notes"))
    assert ("detective" in notes, "Asta" in notes) == (True, False)


@pytest.mark.parametrize("daily", [True, False])
def test_a_hidden_score_is_nowhere_in_public_and_is_marked_for_its_owner(
    staff, visitor, decks, daily
):
    nora = member("Nora")
    score = win_daily(nora) if daily else nora.win(decks).table_state.hand.score
    profile, board = nora.player.get_absolute_url(), {"board": "daily" if daily else "hand"}
    assert "Won 68" in words(visitor.page(profile))
    rule(staff, SCORES, "hide", score)
    public = visitor.page(profile).main
    assert "68" not in words(public)
    assert "Hands won" not in words(public)
    assert visitor.board(**board) == []
    assert visitor.get(nora.replay_url).status_code == 403
    assert "off the boards Won 68" in words(nora.page(profile))
    own = (
        nora.page("/leaderboard/", **board)
        if daily
        else nora.page(f"/leaderboard/place/{score.hand.slug}/")
    )
    assert "hidden" in words(own.select_one(".own") or own)


def test_a_notice_reaches_a_player_who_stays_at_the_table(staff, nora, best):
    poll = nora.look().select_one("#call")["hx-get"]
    assert nora.get(poll, headers=SWAP).status_code == 204
    rule(staff, SCORES, "hide", best)
    notice = soup(nora.get(poll, headers=SWAP)).aside
    assert "was hidden from the boards. The reason: “A <b>good</b> reason.”" in words(notice)
    assert nora.look().select(".ruling")
    assert nora.post(notice.form["hx-post"], headers=SWAP)["HX-Trigger"] == "message-read"
    assert not nora.look().select(".ruling")


def test_an_entry_is_a_code_and_values_until_it_is_read(staff, nora, best, settings):
    rule(staff, SCORES, "hide", best)
    entry = Ruling.objects.get()
    assert (entry.act, entry.values["points"]) == ("hide", 68)
    settings.LANGUAGE_CODE = "fr"
    with translation.override("fr"):
        assert "10 mars 2027" in words(nora.page("/").select_one(".ruling"))


def test_old_and_new_entries_read_alike_in_notices_the_log_and_a_download(staff, nora):
    lifted = "Your ban from the leaderboards was lifted."
    numbers = {"moderator_number": 1, "player_number": nora.player.pk}
    old = Ruling.objects.create(act="lift", values={}, reason="Served.", **numbers)
    Notice.objects.create(player=nora.player, ruling=old)
    sending.send(RULING, [nora.player.pk], ruling=old.pk)
    rule(staff, PLAYERS, "ban", nora.player, days=2)
    download = zipfile.ZipFile(io.BytesIO(body_of(nora.get("/accounts/download/"))))
    kept = [each["ruling__detail"] for each in json.loads(download.read("notices.json"))]
    assert kept == [lifted, "You are banned from the leaderboards until 12 March 2027, 12:00 UTC."]
    exported = rule(staff, LOG, "export_csv", *Ruling.objects.all()).text
    for text in (words(nora.page("/inbox/")), words(staff.page(LOG)), exported):
        assert all(sentence in text for sentence in kept)
    assert not staff.page(f"{LOG}{old.pk}/change/").select("button[value=undo]")


def test_a_ban_that_has_just_ended_is_over_everywhere(staff, nora, decks, clock):
    rule(staff, PLAYERS, "ban", nora.player, days=1)
    assert len(found(staff, PLAYERS, banned_until__isempty=0)) == 1
    clock.shift(timedelta(days=1, minutes=1))
    assert "banned" not in words(nora.page(nora.player.get_absolute_url()).select_one(".lede"))
    assert not staff.page(f"{PLAYERS}{nora.player.pk}/change/").select("[value=lift_ban]")
    assert nora.win(decks).player.standings.get(board__endswith="today:2027-03-11").listed
    assert found(staff, PLAYERS, banned_until__isempty=0) == []
