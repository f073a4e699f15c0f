"""What each page says that an attempt counts for, and to whom."""

import json
from datetime import timedelta

import pytest

from games.daily import attempts
from games.daily.models import Attempt, DailyDeal
from leaderboard.models import Score
from leaderboard.moderation import Moderator
from tests.daily.conftest import TODAY, at, lose_daily, win_daily
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, Visitor, moderator, words
from tests.visitors import QUICK_WIN_POINTS as POINTS

pytestmark = pytest.mark.usefixtures("deals")
THE_DAY = f"/daily/{TODAY}/"


def said(visitor, path):
    return words(visitor.page(path))


def result_path(visitor):
    return f"/daily/result/{visitor.table_state.hand.slug}/"


@pytest.mark.parametrize("path", ["/", "/daily/", THE_DAY])
def test_todays_deal_pressed_after_midnight_is_the_new_days(visitor, clock, path):
    clock.move_to(at(10, 23, 59))
    form = visitor.page(path).select_one("#play-daily, #quick-daily")
    clock.move_to(at(11, 0, 1))
    visitor.start(form["action"])
    attempt = Attempt.objects.get()
    assert (attempt.deal_id.day, attempt.ranked) == (11, True)


@pytest.fixture
def late(visitor, clock):
    """Played on the 9th, began on the 10th, and is still at it half an hour after midnight."""
    clock.move_to(at(9, 12, 0))
    win_daily(visitor)
    clock.move_to(at(10, 23, 50))
    visitor.start("/daily/play/")
    clock.move_to(at(11, 0, 30))
    return visitor


def test_in_its_last_hour_every_page_says_how_long_an_attempt_has(late):
    for path in ("/", "/daily/", "/daily/history/", THE_DAY, late.url):
        assert "by 01:00 UTC" in said(late, path), path
    history = said(late, "/daily/history/")
    assert "Streak 1" in history
    assert "10 In play" in history
    assert "Missed" not in history


@pytest.mark.parametrize("housekeeping", [True, False])
def test_after_its_last_hour_every_page_says_that_it_is_practice(late, clock, housekeeping):
    clock.move_to(at(11, 1, 0))
    if housekeeping:
        attempts.close_overdue()
    assert "practice" in words(late.look().h1)
    assert "now practice" in said(late, late.url)
    assert "counts only as practice" in said(late, THE_DAY)
    assert "Streak 0" in said(late, "/daily/history/")
    late.move("draw stock", "knock")
    assert "counts only as practice" in said(late, result_path(late))


def test_leaving_a_ranked_table_is_explained_before_and_after(visitor):
    visitor.start("/daily/play/")
    assert "the day is lost" in visitor.text("#leave-cost")
    visitor.post(f"{visitor.url}leave/")
    assert "You left your ranked attempt" in said(visitor, "/daily/")
    assert "10 Unfinished" in said(visitor, "/daily/history/")


def test_par_in_practice_is_never_mixed_with_a_ranked_loss(visitor):
    DailyDeal.objects.update(par=POINTS)
    win_daily(lose_daily(visitor))
    day, result = said(visitor, "/daily/"), said(visitor, result_path(visitor))
    assert "Your score Lost" in day
    assert f"best in practice is {POINTS}" in day
    assert "matched" not in day
    assert f"Par matched in practice Practice {POINTS}" in result
    assert "Lost" not in result
    run_jobs("reviews")
    assert "Par!" not in visitor.page("/daily/").select_one("#share")["data-copy"]


def test_a_past_day_is_shared_with_that_days_streak(visitor, clock):
    for _ in range(3):
        win_daily(visitor)
        clock.shift(timedelta(days=1))
    assert visitor.page("/daily/2027-03-11/").select_one("#share").has_attr("disabled")
    run_jobs("reviews")
    page = visitor.page("/daily/2027-03-11/")
    assert "Streak: 2" in page.select_one("#share")["data-copy"]
    assert "Streak: 2" in page.select_one("[data-share]")["data-text"]


def test_pars_line_says_when_it_opens(visitor):
    answer = visitor.get(f"{THE_DAY}par/")
    assert answer.status_code == 403
    assert "shown at 01:00 UTC on 11 March" in answer.text
    assert "Members only" not in answer.text


def test_a_hidden_score_is_gone_in_public_and_marked_to_its_owner(visitor):
    DailyDeal.objects.update(par=POINTS)
    profile = win_daily(visitor).player.get_absolute_url()
    assert f"Won {POINTS}" in said(Visitor(), profile)
    Moderator(moderator().player.user, "Scouted.").hide(Score.objects.all())
    assert f"Won {POINTS}" not in said(Visitor(), profile)
    assert "Days won 0 of 1" in said(Visitor(), profile)
    assert visitor.player.name not in said(Visitor(), "/daily/")
    assert "off the boards" in said(visitor, profile)
    for path in ("/daily/", result_path(visitor)):
        assert "has hidden your score" in said(visitor, path)
        assert not visitor.page(path).select("[data-copy], [data-share], .triumph")


def test_a_link_unfolds_the_same_for_everyone_and_on_every_day(visitor, clock):
    def preview(reader, path):
        tags = reader.page(path).select("meta[property], meta[name=description]")
        return {tag.get("property"): tag["content"] for tag in tags}

    unplayed = preview(Visitor(), "/daily/")
    assert unplayed["og:title"] == "Daily Gin"
    assert "previews/daily" in unplayed["og:image"]
    assert preview(win_daily(visitor), THE_DAY) == unplayed
    clock.shift(timedelta(days=2))
    for path in (THE_DAY, f"{THE_DAY}par/", "/daily/history/"):
        assert preview(visitor, path) == unplayed


def test_the_download_has_todays_hand_as_its_player_saw_it(visitor):
    hand = win_daily(visitor).table_state.hand
    files = visitor.download()
    [seen], [attempt] = (json.loads(files[name]) for name in ("secret-hands.json", "daily.json"))
    assert seen["id"] == attempt["hand__slug"] == hand.slug
    assert [each["move"] for each in seen["moves"]] == ["draw stock", "knock"]
    assert seen["result"]["points"] == POINTS
    known = {*seen["dealt"], seen["upcard"], seen["moves"][0]["drew"]}
    everything = "".join(files.values())
    assert {card for card in QUICK_WIN if f'"{card}"' in everything} == known
    assert len(known) == 12
    assert hand.deck not in everything
    assert hand.salt not in everything
