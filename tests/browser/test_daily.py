"""The Daily's whole round, from playing to browsing the history."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.daily.models import DailyDeal
from tests.browser.pages import PHONE, WIDE, check_page, expect_in_view, make_move
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_play_share_and_come_back_tomorrow_for_the_answer(new_page, clock, screen):
    line = ["draw stock", "knock"]
    DailyDeal.objects.create(day="2027-03-10", deck=" ".join(QUICK_WIN), par=68, par_moves=line)
    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_page(screen, timezone_id="Pacific/Kiritimati", permissions=clipboard)
    page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    page.goto("/daily/")
    expect(page.locator("h1")).to_have_text("10 March 2027")
    expect(page.locator("[data-countdown] b")).to_contain_text("11")
    check_page(page)
    page.click("#play-daily button")
    for move in line:
        make_move(page, move)
    expect(page.locator("#daily-result")).to_contain_text("You matched Par")
    expect(page.locator("#record")).to_have_count(0)
    check_page(page)
    expect(page.locator("#share")).to_be_disabled()  # It waits for its squares.
    run_jobs("reviews")
    expect(page.locator("#squares i")).to_have_count(1)
    page.click("#share")
    expect(page.locator("#share")).to_have_text("Copied")
    assert "68 points: Par!" in page.evaluate("navigator.clipboard.readText()")
    expect_in_view(page, "#daily-result :is(dd, button)")
    page.click("#share-sheet")
    shared = page.evaluate("window.shared")
    assert "🟩" in shared["text"]
    assert "68 points: Par!" in shared["text"]
    assert shared["url"].endswith("/daily/2027-03-10/")

    clock.shift(timedelta(days=1))
    page.goto("/daily/history/")
    check_page(page)
    page.click("td.won a")
    expect(page.locator(".opening [data-card]")).to_have_count(11)
    expect(page.get_by_role("link", name="Par's moves")).to_be_hidden()
    page.click("#spoilers summary")
    check_page(page)
    page.get_by_role("link", name="Par's moves").click()
    page.click("#last")
    expect(page.locator("#stage h2")).to_have_text("Par knocks for 68")
    page.get_by_role("link", name="Back to the day").click()
    page.get_by_role("button", name="Play as practice").click()
    expect(page.locator("h1")).to_contain_text("practice")
