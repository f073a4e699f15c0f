"""The queue, the boards' tabs and a notice at the table, on a phone."""

from playwright.sync_api import expect

from games.players.models import Player
from leaderboard.models import Case
from tests.browser.pages import PHONE, check_page, check_table, expect_table, make_move, quick_play
from tests.browser.test_accounts import sign_in
from tests.leaderboard.moderating import PLAYERS, QUEUE, report, rule
from tests.visitors import QUICK_WIN, Visitor, member, moderator


def expect_to_suit_a_finger(page):
    pressed = page.locator("#content :is(button, .button, [type=submit], select, tbody a):visible")
    assert min(pressed.evaluate_all("all => all.map(each => each.offsetHeight)")) >= 44
    widest = "Math.max(...[...document.querySelectorAll('html, .results')].map(e => e.scrollWidth))"
    assert page.evaluate(widest) <= 360


def test_a_moderator_settles_a_report_and_undoes_it_on_a_phone(new_page, decks):
    moderator()
    report(member("Nora").win(decks).player.scores.get(), "Too good to be true")
    page = new_page(PHONE)
    page.goto(QUEUE)
    sign_in(page, "Marlowe")
    expect(page.get_by_text("Too good to be true")).to_be_in_viewport()
    expect_to_suit_a_finger(page)
    page.get_by_role("link", name="Score: 68 points by Nora").tap()
    for action in ("Dismiss reports", "Undo"):
        expect(page.get_by_role("button", name=action)).to_be_in_viewport()
        expect_to_suit_a_finger(page)
        page.get_by_role("button", name=action).tap()
        page.get_by_label("Reason").fill("It was fair.")
        expect_to_suit_a_finger(page)
        page.get_by_role("button", name=action).tap()
        expect(page.locator(".messagelist")).to_contain_text("done for 1")
        if action != "Undo":
            expect(page.get_by_text("No report is waiting.")).to_be_visible()
            page.get_by_role("link", name="See or undo it").tap()
    assert Case.objects.get().waiting


def test_a_guest_names_their_place_and_hears_from_a_moderator_without_leaving(new_page, decks):
    decks.append(QUICK_WIN)
    staff, page = moderator(), new_page(PHONE)
    page.clock.install()
    quick_play(page)
    make_move(page, "draw stock")
    make_move(page, "knock")
    page.get_by_label("Your name on the board").press_sequentially("Rude Hand")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#choose-name")).to_have_count(0)
    expect_table(page)
    expect(page.locator("#place")).to_contain_text("1st on the leaderboard")
    [guest] = Player.objects.filter(name="Rude Hand")

    rule(staff, PLAYERS, "reset_name", guest, reason="It is rude.")
    page.clock.fast_forward(61_000)
    expect(page.locator("#call")).to_contain_text("It is rude.")
    check_table(page)
    page.get_by_role("button", name="Understood").click()
    expect(page.locator("#call")).to_be_hidden()
    assert guest.messages.get().is_read


def test_tabs_swap_the_board_keep_the_focus_and_go_back(new_page, decks):
    Visitor().win(decks)
    page = new_page(PHONE)
    page.goto("/leaderboard/")
    page.get_by_role("link", name="Classic Rummy").press("Enter")
    expect(page.get_by_text("First place is open")).to_be_visible()
    expect(page.locator("#rules-classic")).to_be_focused()
    expect(page.locator("h1")).to_have_count(1)
    check_page(page)
    page.get_by_role("link", name="Daily Gin").click()
    day = page.input_value("#day")
    page.get_by_role("link", name="The day before").click()
    expect(page.locator("#day")).not_to_have_value(day)
    page.fill("#day", "2026-01-05")
    page.wait_for_url("**day=2026-01-05")
    page.go_back()
    expect(page.locator("#day")).not_to_have_value("2026-01-05")
