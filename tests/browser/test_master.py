"""Playing the Master, and making a token."""

from playwright.sync_api import expect

from tests.api.clients import Program
from tests.browser.pages import (
    PHONE,
    check_page,
    check_table,
    double_tap_to_leave,
    expect_phase,
    held,
    make_move,
    open_table,
    sign_up,
)
from tests.jobs import jobs_running
from tests.visitors import PASSWORD


def test_the_masters_move_follows_the_players_even_after_a_reload(new_page):
    page = new_page(PHONE)
    open_table(page, rules="arcade", opponent="master")
    make_move(page, "draw stock", touch=True)
    make_move(page, f"discard {held(page)[0]}", touch=True)
    expect(page.locator(".prompt")).to_have_text("Master is thinking.")
    check_table(page)
    page.reload()
    with jobs_running():
        expect_phase(page, "draw")
    expect(page.locator(".told")).to_contain_text("Master")


def test_without_javascript_the_page_asks_again_by_itself(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/new/?rules=arcade&opponent=master")
    page.get_by_role("button", name="Open the table").click()
    page.click("#stock")
    page.locator("#hand [data-card]").first.click()
    page.click("#throw")
    expect(page.locator("#table")).to_have_attribute("data-phase", "waiting")
    with jobs_running():
        expect(page.locator("#table")).to_have_attribute("data-phase", "draw")


def test_a_token_is_made_once_and_its_account_declared_a_bot(new_page):
    page = new_page(PHONE)
    sign_up(page, "Robby")
    page.goto("/api/")
    check_page(page)
    page.get_by_role("link", name="Make a token").tap()
    page.fill("[name=name]", "My first bot")
    page.locator("#new-token button").scroll_into_view_if_needed()
    double_tap_to_leave(page, "#new-token button")
    program = Program(page.inner_text("#token"))
    expect(page.locator("#tokens li")).to_have_count(1)
    check_page(page)
    page.check("[name=sure]")
    page.tap("#declare-bot button")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_have_text("This is now a bot account.")
    program.start()
    program.act("leave", 204)
    page.goto("/leaderboard/?board=bots")
    expect(page.locator("tr.own")).to_contain_text("BOT Robby")
    check_page(page)
