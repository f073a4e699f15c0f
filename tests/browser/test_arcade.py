from playwright.sync_api import expect

from tests.browser.pages import check_page, expect_swap, play_out, version
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS


def test_a_whole_match_with_the_mouse_ends_on_the_leaderboard(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page()
    page.goto("/")
    check_page(page)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#hand .card")).to_have_count(10)
    check_page(page)
    name = page.inner_text(".own .name")

    play_out(page)
    expect(page.locator(".sum")).to_have_text(f"71 − 3 = {QUICK_WIN_POINTS}")
    expect(page.locator("#place")).to_contain_text("1st on the leaderboard")
    expect(page.locator("#checked")).to_contain_text("fixed before the first move")
    check_page(page)
    while not page.locator(".verdict").count():
        before = version(page)
        page.get_by_role("button", name="Next hand").click()
        expect_swap(page, before)
        play_out(page)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".score")).to_have_text(["score 0", "score 0"])

    page.goto("/leaderboard/")
    expect(page.locator("tr.own")).to_contain_text(name)
    check_page(page)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator(".stepper span")).to_contain_text("1 /")
    expect(page.locator("#replay [data-card]")).to_have_count(23)
    check_page(page)
