"""Finding things in the admin, and working through the queue."""

from datetime import timedelta

import pytest

from games.players.models import User
from leaderboard.models import Case
from tests.leaderboard.moderating import (
    CASES,
    LOG,
    PLAYERS,
    QUEUE,
    SCORES,
    asked,
    found,
    report,
    report_name,
    reporter,
    rule,
    win_daily,
)
from tests.visitors import member, words

pytestmark = pytest.mark.usefixtures("db", "clock")
SEARCHES = {"Rude Word": "Word", "Renée 王": "王", "Émile": "émile", "Иван": "иван", "José": "jose"}


def test_every_list_finds_any_part_of_a_name_whatever_its_case_and_accents(staff, decks):
    visitor = reporter()
    for name in SEARCHES:
        player = member(name).win(decks).player
        report_name(visitor, player)
        rule(staff, PLAYERS, "ban", player)
    User.objects.filter(username="Marlowe").update(is_superuser=True)
    for listing in (PLAYERS, SCORES, CASES, LOG, "/admin/players/user/"):
        for name, text in SEARCHES.items():
            assert [name in row for row in found(staff, listing, q=text)] == [True], listing


def test_a_reset_name_is_still_found_in_the_queue_and_the_log(staff):
    player = member("Иван").player
    report_name(reporter(), player)
    rule(staff, PLAYERS, "reset_name", player, reason="Грубость")
    searches = ((CASES, "иван"), (LOG, "иван"), (LOG, "грубость marlowe"))
    assert [len(found(staff, listing, q=text)) for listing, text in searches] == [1, 1, 1]


def test_scores_are_filtered_to_one_daily(staff, nora, clock):
    win_daily(nora)
    clock.shift(timedelta(days=1))
    win_daily(nora)
    assert staff.page(SCORES).select('#changelist-filter a[href="?day=2027-03-10"]')
    for query in ({"day": "2027-03-10"}, {"q": "2027-03-10"}):
        assert ["10 March 2027" in row for row in found(staff, SCORES, **query)] == [True]
    assert len(found(staff, SCORES, day__isempty=0)) == 2
    assert staff.get(SCORES, {"day": "soon"}).url == f"{SCORES}?e=1"


def test_the_notes_come_first_with_readable_times(staff, best, clock):
    report(best, "<b>Too</b> good")
    clock.shift(timedelta(minutes=5, seconds=30))
    assert "“<b>Too</b> good” 1 5 minutes ago" in " ".join(
        map(words, staff.page(QUEUE).select("#result_list tbody td"))
    )
    clock.shift(timedelta(days=2))
    first = staff.page(f"{CASES}{best.case.pk}/change/").select_one("#notes, #content form")
    assert words(first).startswith("<b>Too</b> good")
    assert words(first.time) == "10 March 2027, 12:00 UTC"


def test_a_flag_is_stored_as_a_code_and_shown_as_a_sentence(staff, nora):
    score = win_daily(nora)
    Case.objects.create(
        score=score, player=nora.player, flag="par", flag_values={"points": 68, "par": 68}
    )
    assert "A first attempt of 68, with Par at 68." in found(staff, CASES)[0]


def test_an_action_returns_to_the_waiting_queue_or_to_the_list_as_it_was(staff, best):
    report(best)
    assert asked(staff, CASES, "dismiss", best.case)[0].find("a", string="Cancel")["href"] == QUEUE
    assert rule(staff, CASES, "dismiss", best.case).url == QUEUE
    assert "No report is waiting." in staff.get(QUEUE).text
    settled = f"{CASES}?waiting__exact=0"
    assert rule(staff, settled, "reopen", best.case).url == settled


def test_reporting_from_the_daily_returns_there(nora):
    win_daily(nora)
    visitor = reporter()
    score_form = visitor.page("/daily/").select_one("a.report")["href"]

    assert visitor.post(score_form).url == "/daily/"
    link = visitor.page(score_form.split("?")[0], next="/daily/").find(
        "a", string="Report the name"
    )
    assert visitor.post(link["href"]).url == "/daily/"
    assert Case.objects.count() == 2


def test_a_report_never_returns_to_another_site(best):
    form = {"next": "https://example.com/"}
    assert reporter().post(f"/leaderboard/report/score/{best.pk}/", form).url == "/leaderboard/"
