"""Reports, sanctions and the log."""

import csv
import io
from datetime import timedelta

import pytest
from django.db import DatabaseError, transaction

from games.players.models import FOR_GOOD, Player, User
from leaderboard.models import Case, Notice, Report, Ruling, Score
from tests.leaderboard.moderating import CASES, LOG, PLAYERS, SCORES, report, rule, waiting
from tests.visitors import QUICK_WIN_POINTS as BIG
from tests.visitors import SMALL_WIN_POINTS as SMALL
from tests.visitors import Visitor, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def test_reports_are_grouped_by_target_and_made_once_each(staff, best):
    reporter = report(best, "Too good")
    report(best)
    reporter.post(f"/leaderboard/report/name/{best.player_id}/")
    assert "already reported" in reporter.post(f"/leaderboard/report/score/{best.pk}/").text
    assert (waiting(staff), Report.objects.count()) == ("2 reports waiting", 3)
    assert "Too good" in staff.get(f"{CASES}{best.case.pk}/change/").text


def test_reports_are_limited_in_rate(best, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"reports": "1/hour"}
    assert report(best).post(f"/leaderboard/report/name/{best.player_id}/").status_code == 429


def test_a_dismissed_report_leaves_the_queue_until_someone_else_makes_it(staff, best):
    report(best)
    rule(staff, CASES, "dismiss", best.case)
    assert (waiting(staff), Notice.objects.count()) == ("0 reports waiting", 0)
    report(best)
    assert waiting(staff) == "1 report waiting"


@pytest.mark.parametrize("action", ["hide", "restore", "ban", "lift_ban", "reset_name"])
def test_nothing_is_done_without_a_reason(staff, best, action):
    Score.objects.update(hidden=action == "restore")
    Player.objects.update(banned_until=FOR_GOOD)
    assert soup(rule(staff, SCORES, action, best, reason="  ")).select(".errorlist")
    assert not Ruling.objects.exists()


def test_a_row_offers_only_the_actions_that_would_change_it(staff, best):
    def offered(case):
        buttons = staff.page(f"{CASES}{case.pk}/change/").select("button[name=action]")
        return {button["value"] for button in buttons} - {"ban", "bar_rated", "reset_name"}

    report(best).post(f"/leaderboard/report/name/{best.player_id}/")
    name = Case.objects.get(score=None)
    assert (offered(best.case), offered(name)) == ({"dismiss", "hide"}, {"dismiss"})
    rule(staff, CASES, "hide", name)
    assert "applies to nothing that you chose" in staff.get(CASES).text
    rule(staff, CASES, "hide", best.case)
    rule(staff, CASES, "ban", name)
    assert "Still waiting: 1." in staff.get(CASES).text
    assert offered(best.case) == {"restore", "reopen", "lift_ban"}
    assert offered(name) == {"dismiss", "lift_ban"}


def test_a_hidden_best_gives_way_to_the_next_and_the_player_is_told(staff, nora, best):
    report(best)
    rule(staff, CASES, "hide", best.case)
    assert (nora.board(), waiting(staff)) == ([("1", "Nora", SMALL)], "0 reports waiting")
    notice = nora.page("/").select_one(".ruling")
    assert "was hidden from the boards. The reason: “A <b>good</b> reason.”" in words(notice)
    nora.post(notice.form["action"])
    assert not nora.page("/").select(".ruling")
    rule(staff, SCORES, "restore", best)
    assert nora.board() == [("1", "Nora", BIG)]


def test_scores_are_hidden_in_bulk_and_each_is_logged(staff, nora):
    rule(staff, SCORES, "hide", *Score.objects.all())
    assert nora.board() == []
    logged = Ruling.objects.values_list("moderator_name", "act", "player_name")
    assert list(logged) == [("Marlowe", "hide", "Nora")] * 2


def test_a_ban_covers_new_scores_and_ends_by_itself(staff, nora, decks, clock):
    rule(staff, PLAYERS, "ban", nora.player, days=7)
    clock.shift(timedelta(days=6))
    assert nora.win(decks).board(period="today") == []
    clock.shift(timedelta(days=2))
    assert len(nora.board()) == 1


def test_a_ban_for_good_lasts_until_it_is_lifted(staff, nora, best, clock):
    rule(staff, SCORES, "ban", best)
    clock.shift(timedelta(days=300))
    assert nora.board() == []
    rule(staff, PLAYERS, "lift_ban", nora.player)
    assert len(nora.board()) == 1


def test_a_reset_name_leaves_the_boards_still_signs_in_and_cannot_be_retaken(staff, nora):
    rule(staff, PLAYERS, "reset_name", nora.player)
    assert nora.board()[0][1] != "Nora"
    assert Visitor().sign_in("Nora").status_code == 302
    assert "has reset that name" in nora.post("/accounts/name/", {"name": "NORA"}).text


def test_a_scores_page_referees_it_again_and_shows_the_players_record(staff, best):
    rule(staff, SCORES, "ban", best)
    page = staff.get(f"{SCORES}{best.pk}/change/").text
    for shown in ("Holds:", best.hand.get_absolute_url(), f"{SMALL} points", "Banned from the"):
        assert shown in page
    Score.objects.update(points=99)
    assert "DOES NOT HOLD" in staff.get(f"{SCORES}{best.pk}/change/").text


def test_not_even_a_superuser_edits_or_deletes_a_score_or_the_log(staff, best):
    rule(staff, SCORES, "hide", best)
    User.objects.update(is_superuser=True)
    for row in (f"{SCORES}{best.pk}", f"{LOG}{Ruling.objects.get().pk}"):
        assert {staff.post(f"{row}/{act}/").status_code for act in ("change", "delete")} == {403}


def test_the_database_itself_refuses_to_change_the_log(staff, best):
    rule(staff, SCORES, "hide", best)
    Player.objects.filter(pk=best.player_id).delete()
    for change in (lambda rows: rows.update(reason="None."), lambda rows: rows.delete()):
        with pytest.raises(DatabaseError), transaction.atomic():
            change(Ruling.objects.all())
    assert Ruling.objects.get().player_number == best.player_id


def test_an_act_that_cannot_be_logged_is_not_done(staff, best, monkeypatch):
    def fail(**fields):
        raise RuntimeError

    monkeypatch.setattr(Ruling.objects, "create", fail)
    with pytest.raises(RuntimeError):
        rule(staff, SCORES, "hide", best)
    assert not Score.objects.filter(hidden=True)


def test_in_an_export_names_and_reasons_stay_text(staff, best):
    def exported(listing, row):
        text = rule(staff, listing, "export_csv", row).content.decode("utf-8-sig")
        return next(csv.DictReader(io.StringIO(text)))

    Player.objects.filter(pk=best.player_id).update(name="=1+1")
    rule(staff, SCORES, "hide", best, reason='@SUM(A1), "so"\nthere')
    assert exported(SCORES, best)["player_name"] == "'=1+1"
    assert exported(LOG, Ruling.objects.get())["reason"] == '\'@SUM(A1), "so"\nthere'


def test_staff_who_are_not_moderators_can_do_nothing(nora, best):
    User.objects.update(is_staff=True)
    assert rule(nora, SCORES, "hide", best).status_code == 403


def test_an_admin_appoints_moderators_and_they_cannot(staff, nora):
    users = "/admin/players/user/"
    assert rule(staff, users, "appoint", nora.player.user).status_code == 403
    User.objects.filter(username="Marlowe").update(is_superuser=True)
    rule(staff, users, "appoint", nora.player.user)
    assert nora.get(CASES).status_code == 200
    assert not Case.objects.exists()


def test_the_admin_signs_in_through_the_sites_limited_page(visitor):
    answer = visitor.post("/admin/login/", {"username": "Marlowe", "password": "a guess"})
    assert answer.url.startswith("/accounts/login/")
