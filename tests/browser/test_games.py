"""Standard gin, Oklahoma and Classic against the computer, and their rules pages."""

import pytest
from playwright.sync_api import expect

from games.rules.rulesets import RULESETS
from tests.browser.pages import (
    PHONE,
    WIDE,
    card,
    check_page,
    check_table,
    drag,
    expect_phase,
    held,
    make_move,
    open_table,
    play_out,
)
from tests.hands import stacked

THEIRS = "AS 2D 4C 6D 8S TC JH QC KH 7D"
SIX = stacked(
    "3H 4H 5H 9C 9C KD",
    "2S 3S 4S 5S JD 8C",
    "7C 7D 7H QH 2D 9S",
    "TC JC QC 4D 6S AH",
    "KH KS KC 2H 8D 5C",
    "6D 7D 8D JS 3C TH",
    then="QD 6H AS 4C 2C 9H TS 6S 7S",
    decks=2,
)


def test_gin_offers_the_upcard_and_marks_the_cards_that_can_knock(new_page, decks):
    decks.append(stacked("3H 4H 5H 9C 9D 9S TS JS QS KD", THEIRS, then="2C 5S"))
    page = new_page()
    page.goto("/new/")
    page.get_by_role("radio", name="Gin Rummy").check()
    expect(page.get_by_role("radio", name="Casual")).to_be_checked()
    check_page(page)
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("#status")).to_have_text("Take the 2 of clubs, or pass.")
    make_move(page, "draw discard")
    expect(page.locator("#hand .knocks")).to_have_attribute("data-card", "KD")
    check_table(page)
    make_move(page, "knock KD")
    expect(page.locator(".sum")).to_have_text("68 − 2 = 66")
    expect(page.locator(".sheet tfoot td")).to_have_text(["66", "0"])


def test_oklahoma_shows_its_limit_and_doubles_for_a_spade(new_page, decks):
    decks.append(stacked("3H 4H 5H 9C 9D 9S TS JS QS KD", THEIRS, then="3S 5S"))
    page = new_page(PHONE)
    open_table(page, rules="oklahoma")
    expect(page.locator(".stakes span")).to_have_text(["Knock at 3", "Points doubled"])
    make_move(page, "draw discard", touch=True)
    make_move(page, "knock KD", touch=True)
    expect(page.locator(".sum")).to_have_text("(68 − 3) × 2 for the spade = 130")
    expect(page.locator(".sheet td:nth-child(2)")).to_have_text(["130", "+200", "+25", "355"])
    check_table(page)


def test_classic_for_two_by_mouse_drag_and_keyboard(new_page, decks):
    decks.append(stacked("3H 4H 5H 6H 7H 9C 9D 9S 9H 2C", THEIRS, then="3S 8H"))
    page = new_page()
    open_table(page, rules="classic", players=2)
    expect(page.locator(".stakes")).to_have_text("Rummy still possible")
    make_move(page, "draw stock")
    make_move(page, "meld 9C 9D 9S")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#hand .card")).to_have_count(11)

    for name in ("3H", "4H", "5H"):
        card(page, name).click()
    drag(page, card(page, "5H"), page.locator("#felt"))
    expect(page.locator("#meld-1")).to_be_visible()
    drag(page, card(page, "6H"), page.locator("#meld-1"))
    expect(page.locator("#meld-1 .card")).to_have_count(4)
    card(page, "7H").locator("input").press("l")
    expect(page.locator("#meld-1 .card")).to_have_count(5)
    make_move(page, "layoff 8H 1")
    for name in ("9C", "9D", "9S"):
        card(page, name).locator("input").press("Space")
    page.keyboard.press("m")
    expect(page.locator("#meld-2")).to_be_visible()
    card(page, "9H").click()
    expect(page.locator(".meld[data-fitting]")).to_have_count(2)
    check_table(page)
    for key in ("l", "l", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#meld-2 .card")).to_have_count(4)
    card(page, "2C").dblclick()
    expect(page.locator(".sum")).to_have_text("(68) × 2 for Rummy = 136")


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_classic_for_six_stays_clear_with_melds_before_everyone(new_page, decks, screen):
    decks.append(SIX)
    page = new_page(screen)
    open_table(page, rules="classic", players=6)
    for move in ("draw stock", "meld 3H 4H 5H", "discard 9C"):
        make_move(page, move)
    page.get_by_role("button", name="Since your turn").click()
    expect(page.locator("#round p")).to_have_count(5)
    page.keyboard.press("Escape")
    make_move(page, "draw stock")
    assert held(page).count("9C") == 1
    expect(page.locator(".meld")).to_have_count(6)
    card(page, "6H").click()
    expect(page.locator(".meld[data-fitting]")).to_have_id("meld-1")
    check_table(page)
    page.keyboard.press("Escape")
    play_out(page)
    expect_phase(page, "over")
    expect(page.locator(".showdown .shown")).to_have_count(6)
    check_table(page)


def test_the_rules_pages_suit_a_phone(new_page):
    page = new_page(PHONE)
    for rules in RULESETS.values():
        page.goto(f"/rules/{rules.id}/")
        expect(page.locator("h1")).to_have_text(rules.name)
        check_page(page)
