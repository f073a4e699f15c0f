"""The calendar of past deals."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.models import Score
from leaderboard.moderation import Moderator
from tests.daily.conftest import lose_daily, win_daily
from tests.visitors import Visitor, moderator, words

pytestmark = pytest.mark.usefixtures("deals")
DAY = timedelta(days=1)


def cell(visitor, day):
    return words(visitor.page("/daily/history/").select_one(f'a[href="/daily/2027-03-{day}/"]'))


def test_each_day_is_marked_with_its_par_top_score_and_players(visitor, clock):
    win_daily(visitor)
    lose_daily(Visitor())
    win_daily(visitor, "2027-03-09")
    clock.shift(DAY)
    lose_daily(visitor)
    assert cell(visitor, "08") == "8 Par 70"
    assert cell(visitor, "09") == "9 Practised 68 Par 70"
    assert cell(visitor, "10") == "10 Won 68 Par 70 Top 68 2 players"
    assert cell(visitor, "11").startswith("11 Lost")
    assert visitor.page("/daily/history/").select(".month-chart svg")


def test_only_days_since_joining_are_missed_and_no_line_crosses_them(visitor, clock):
    assert "Missed" not in words(visitor.page("/daily/history/").main)
    for days_to_next in (1, 2, 1):
        win_daily(visitor)
        clock.shift(days_to_next * DAY)
    page = visitor.page("/daily/history/")
    assert [day.text for day in page.select("td.missed b")] == ["12"]
    lines = page.select("g.series-1 polyline")
    assert [len(line["points"].split()) for line in lines] == [2, 1]


def test_a_hidden_score_leaves_the_history_at_once(visitor):
    win_daily(visitor)
    Moderator(moderator().player.user, "Scouted.").hide(Score.objects.all())
    assert cell(visitor, "10") == "10 Off the ranking 68 Par 70"
    assert cell(Visitor(), "10") == "10 Today"


def test_the_queries_do_not_grow_with_the_days_shown(visitor, clock):
    def queries():
        win_daily(visitor).page("/daily/history/")
        with CaptureQueriesContext(connection) as made:
            visitor.page("/daily/history/")
        return len(made)

    few = queries()
    for _ in range(4):
        clock.shift(5 * DAY)
        assert queries() == few


@pytest.mark.parametrize(
    ("month", "shown"),
    [("2027-02", "February"), ("1999-01", "February"), ("2030-01", "March"), ("soon", "March")],
)
def test_a_month_out_of_range_gives_the_nearest(visitor, month, shown):
    assert visitor.page("/daily/history/", month=month).h1.text == f"{shown} 2027"


def test_a_past_day_keeps_its_replays_behind_a_spoiler_click(visitor, clock):
    url = win_daily(visitor).replay_url
    clock.shift(2 * DAY)
    page = Visitor().page("/daily/2027-03-10/")
    assert [link["href"] for link in page.select("details a")] == ["/daily/2027-03-10/par/", url]
    assert len(page.select(f'a[href="{url}"]')) == 1
    assert words(page.select_one("#play-daily")) == "Play as practice"
