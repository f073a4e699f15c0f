"""One go that counts, practice after it, and the edges of the day."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.daily import attempts
from games.daily.models import Attempt, DailyDeal
from games.daily.streaks import streak_of
from leaderboard.models import Case
from tests.daily.conftest import PAR, TODAY, at, lose_daily, win_daily
from tests.jobs import run_jobs
from tests.racing import at_once
from tests.visitors import QUICK_LOSS, Visitor, member, moderator, words
from tests.visitors import QUICK_WIN_POINTS as POINTS

pytestmark = pytest.mark.usefixtures("deals")


def rankings():
    return list(Attempt.objects.order_by("pk").values_list("ranked", flat=True))


def figures(visitor):
    return [words(each) for each in visitor.page("/daily/").select(".figures dd")]


def test_the_first_attempt_is_ranked_and_none_enters_the_ordinary_boards(visitor):
    win_daily(win_daily(visitor))
    assert rankings() == [True, False]
    assert visitor.board(board="daily") == [("1", visitor.player.name, POINTS)]
    assert visitor.board(board="hand") == []


def test_later_hands_of_the_match_are_shuffled_and_score_as_usual(visitor, decks):
    decks.append(QUICK_LOSS)
    win_daily(visitor).act("next")
    visitor.move("draw stock", "knock")
    assert len(visitor.board(board="hand")) == 1


def test_the_attempt_is_resumed_and_is_used_up_at_the_deal(visitor):
    visitor.start("/daily/play/")
    assert visitor.post("/daily/play/").url == visitor.url
    visitor.post(f"{visitor.url}leave/")
    win_daily(visitor)
    assert visitor.board(board="daily") == []


def test_two_presses_at_once_are_one_attempt(transactional_db):
    visitor = member("Eager")
    answers = at_once(*[partial(visitor.post, "/daily/play/")] * 2)
    assert answers[0].url == answers[1].url
    assert rankings() == [True]


def test_a_hand_finished_after_midnight_belongs_to_the_day_it_began(visitor, clock):
    clock.move_to(at(10, 23, 59))
    visitor.start("/daily/play/")
    clock.move_to(at(11, 0, 1))
    visitor.move("draw stock", "knock")
    assert (len(visitor.board(board="daily", day=TODAY)), visitor.board(board="daily")) == (1, [])
    win_daily(visitor)
    assert streak_of(visitor.player).current == 2


def test_yesterdays_deal_begun_after_midnight_is_practice(visitor, clock):
    clock.move_to(at(11, 0, 1))
    win_daily(visitor, TODAY)
    assert rankings() == [False]


@pytest.mark.parametrize("housekeeping", [True, False])
@pytest.mark.parametrize(("time", "ranked"), [((0, 59), True), ((1, 0), False)])
def test_an_attempt_is_closed_an_hour_after_its_day(visitor, clock, time, ranked, housekeeping):
    visitor.start("/daily/play/")
    clock.move_to(at(11, *time))
    if housekeeping:
        attempts.close_overdue()
        assert rankings() == [ranked]
    visitor.move("draw stock", "knock")
    assert len(visitor.board(board="daily", day=TODAY)) == ranked
    assert ("Daily practice" in words(visitor.page("/history/").main.ol)) != ranked


def test_time_zones_and_daylight_saving_change_nothing(visitor, clock):
    with timezone.override("America/New_York"):  # whose clocks go forward on the 14th
        for day in (13, 14, 15):
            clock.move_to(at(day, 4, 30))
            win_daily(visitor)
        assert [each.deal_id.day for each in Attempt.objects.order_by("pk")] == [13, 14, 15]
        assert streak_of(visitor.player).current == 3


def test_a_loss_keeps_a_streak_and_a_missed_day_ends_it(visitor, clock):
    win_daily(visitor)
    clock.shift(timedelta(days=1))
    lose_daily(visitor)
    assert figures(visitor) == ["Lost", str(PAR), "1 of 1", "2 best 2"]
    clock.shift(timedelta(days=2))
    assert figures(visitor) == ["0 best 2"]
    assert visitor.board(board="streak") == [("1", visitor.player.name, 2)]


def test_pars_score_shows_only_once_you_have_finished(visitor):
    visitor.start("/daily/play/")
    assert figures(visitor) == []
    assert f"Par {PAR}" not in words(visitor.page("/daily/history/").select_one("td.begun"))
    visitor.move("draw stock", "knock")
    assert figures(visitor)[:2] == [str(POINTS), str(PAR)]


def test_the_days_secrets_open_an_hour_after_it_ends(visitor, clock):
    hand, staff = win_daily(visitor).table_state.hand, moderator()
    url = hand.get_absolute_url()
    secrets = (url, f"{url}record.jsonl", f"/daily/{TODAY}/par/")

    clock.move_to(at(11, 0, 59))
    assert {visitor.get(path).status_code for path in secrets} == {403}
    assert {staff.get(path).status_code for path in secrets} == {200}
    assert visitor.post(f"{url}review/").url == f"{url}as-seen/"
    assert hand.salt not in visitor.get(visitor.url).text
    assert not visitor.page(f"/daily/{TODAY}/").select("[data-card]")
    assert not visitor.download()["hands.jsonl"]

    clock.move_to(at(11, 1, 0))
    assert {Visitor().get(path).status_code for path in secrets} == {200}
    assert hand.salt in visitor.get(visitor.url).text
    assert len(visitor.page(f"/daily/{TODAY}/").select(".opening [data-card]")) == 11
    assert hand.deck in visitor.download()["hands.jsonl"]


def test_a_moderator_is_shown_nothing_of_todays_deal_unasked(visitor):
    win_daily(visitor)
    staff = moderator()
    page = staff.page("/daily/")
    assert not page.select("[data-card]")
    assert str(PAR) not in figures(staff)
    assert page.select(f'details:not([open]) a[href="/daily/{TODAY}/par/"]')


def test_the_home_page_tells_an_unfinished_daily_from_other_tables(visitor):
    visitor.start()
    visitor.start("/daily/play/")
    tables = visitor.page("/").select('#your-tables a[href^="/tables/"] bdi')
    assert {table.text for table in tables} == {"Daily Gin", "Arcade Gin against the House"}


def test_there_are_hints_in_practice_but_not_in_the_ranked_attempt(visitor):
    visitor.start("/daily/play/")
    visitor.act("hint")
    assert "no hints" in visitor.refusal
    visitor.move("draw stock", "knock")
    visitor.start("/daily/play/")
    assert "The coach would" in words(visitor.act("hint"))


def test_beating_par_with_the_coachs_own_moves_is_celebrated_and_ranked(visitor):
    win_daily(Visitor())
    DailyDeal.objects.update(par=POINTS - 1)
    assert "You beat Par" in win_daily(visitor).get("/daily/").text
    assert not Case.objects.exists()
    assert len(visitor.board(board="daily")) == 2


def test_share_gives_a_few_lines_without_spoilers_and_the_link(visitor):
    win_daily(visitor)
    run_jobs("reviews")
    text = visitor.page("/daily/").select_one("#share")["data-copy"]
    assert text.splitlines() == [
        "Daily Gin #31, 10 March 2027",
        f"{POINTS} points. Par is {PAR}.",
        "🟩",
        "Rank 1 of 1",
        "Streak: 1",
        "http://testserver/daily/2027-03-10/",
    ]


@pytest.mark.parametrize("guest_first", [True, False])
def test_when_guest_and_account_both_played_the_earlier_stays_ranked(visitor, guest_first):
    account = member("Nora")
    first, second = (visitor, account) if guest_first else (account, visitor)
    lose_daily(first)
    win_daily(second)
    visitor.sign_in("Nora")
    assert rankings() == [True, False]
    assert visitor.board(board="daily") == [("1", "Nora", 0)]
