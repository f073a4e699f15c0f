"""Canasta, Rommé and Rami with a finger, by keyboard and without JavaScript."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.bots.families import bot_family_of
from games.rules.rulesets import RULESETS
from tests.browser.long_games import with_a_large_hand
from tests.browser.pages import (
    PHONE,
    WIDE,
    card,
    check_page,
    expect_in_view,
    expect_phase,
    make_move,
    open_table,
    phone,
    staged,
    visit,
)
from tests.visitors import Visitor, state_at


@pytest.mark.parametrize("rules", ["canasta", "rami"])
def test_the_guided_hand_is_played_by_taps(new_page, rules):
    page, visitor = new_page(PHONE), Visitor()
    visitor.start("/learn/", rules=rules)
    visit(page, visitor, visitor.url)
    for step in bot_family_of(RULESETS[rules]).lesson.steps:
        if step.task:
            make_move(page, step.notation, touch=True)
    expect_phase(page, "over")
    check_page(page)


def test_thirty_cards_stay_in_view_and_a_stack_is_counted_off_by_taps(new_page):
    page, visitor = new_page(phone(375, 553)), with_a_large_hand()
    visit(page, visitor, visitor.url)
    assert page.locator("#hand [data-card]").count() >= 30
    expect_in_view(page, ".stack")
    check_page(page)
    stack = page.locator(".stack:has(> .card + .card)").first
    for chosen in (*range(1, stack.locator(".card").count() + 1), 0):
        stack.tap()
        expect(page.locator("#hand :checked")).to_have_count(chosen)


def test_a_first_meld_is_staged_by_keyboard(new_page):
    page, visitor = new_page(WIDE), Visitor()
    visitor.start("/learn/", rules="romme")
    visitor.move("draw stock")
    visit(page, visitor, visitor.url)
    for meld, progress in (("TH JH QH", "30 of 40"), ("KC KD KS", "60 of 40")):
        for name in meld.split():
            card(page, name).locator("input").press("Space")
        page.keyboard.press("m")
        expect(page.locator("#progress")).to_have_text(progress)
    page.keyboard.press("p")
    expect(page.locator("#melds .meld:not([data-staged])")).to_have_count(2)


def test_a_first_meld_is_staged_without_javascript(new_page):
    page = new_page(PHONE | {"java_script_enabled": False})
    page.goto("/rules/romme/")
    page.click("#learn button")
    page.click("#stock")
    for meld in ("TH JH QH", "KC KD KS"):
        for name in meld.split():
            card(page, name).click()
        page.click("#meld")
    expect(page.locator("#progress")).to_have_text("60 of 40")
    page.click("#lay")
    expect(page.locator("#melds .meld:not([data-staged])")).to_have_count(2)
    assert staged(page) == ""


def test_a_canasta_deal_with_a_red_three_replaced_earns_the_browsers_tick(new_page, real_shuffles):
    page = new_page(WIDE)
    while "/tables/" not in page.url or not state_at(page.url).cards.red_threes[0]:
        open_table(page, rules="canasta", players=2, canastas=1)
    (visitor := Visitor()).cookies.load({c["name"]: c["value"] for c in page.context.cookies()})
    visitor.look(urlsplit(page.url).path)
    visitor.play_out()
    page.reload()
    expect(page.locator("#checked")).to_have_attribute("data-verdict", "fair")
