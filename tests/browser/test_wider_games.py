"""Rummy 500, Indian Rummy and house rules, on a phone."""

import pytest
from playwright.sync_api import expect

from games.bots.families import BOT_FAMILIES
from games.play import hands, services
from games.rules.moves import DRAW_STOCK, discard
from tests.browser.pages import (
    PHONE,
    card,
    check_page,
    check_table,
    double_tap,
    drag,
    expect_in_view,
    expect_phase,
    expect_table,
    held,
    make_move,
    open_table,
    phone,
)
from tests.hands import stacked
from tests.tables.test_indian import POOR
from tests.tables.test_rummy500 import DECK
from tests.visitors import state_at


@pytest.mark.parametrize("family", ["classic", "rummy500", "indian"])
def test_a_lesson_is_played_through_by_touch(new_page, family):
    page = new_page(PHONE)
    page.goto(f"/rules/{family}/")
    check_page(page)
    page.tap("#learn button")
    expect_table(page)
    for number, step in enumerate(each for each in BOT_FAMILIES[family].lesson.steps if each.task):
        if number == 3:
            check_table(page)
        make_move(page, step.notation, touch=True)
    expect(page.locator(".breakdown")).to_contain_text("That is the game")


def throw_every_draw(page, pile):
    with services.changing(state_at(page.url).table.slug) as table_state:
        while len(table_state.cards.pile) < pile:
            hands.play(table_state, DRAW_STOCK)
            hands.play(table_state, discard(table_state.cards.log[-1].drawn))
    page.reload()


@pytest.mark.parametrize("screen", [PHONE, phone(844, 390)], ids=["upright", "sideways"])
def test_a_deep_pile_can_be_read_and_a_buried_card_takes_two_taps(new_page, screen):
    page = new_page(screen)
    open_table(page, rules="rummy500", players=2, cards=7)
    throw_every_draw(page, 31)
    expect(page.locator("#fan .card")).to_have_count(31)
    expect_in_view(page, "#fan .card b")
    check_table(page)

    buried = page.locator(".buried.open").first
    depth, place = int(buried.get_attribute("value").split()[-1]), buried.bounding_box()
    page.touchscreen.tap(place["x"] + 10, place["y"] + 15)
    expect(page.locator(".prompt")).to_contain_text(f"Tap again to take {depth} cards")
    assert len(held(page)) == 7
    page.touchscreen.tap(place["x"] + 10, place["y"] + 15)
    expect_phase(page, "discard")
    assert len(held(page)) == 7 + depth
    expect(page.locator("#hand .owed")).to_be_in_viewport(ratio=0.9)


def test_the_jokers_question_can_be_put_off_and_answered(new_page, decks):
    decks.append(DECK)
    page = new_page(PHONE)
    open_table(page, rules="rummy500", players=2)
    make_move(page, "draw stock")
    expect_in_view(page, "#hand .card")
    for name in ("3C", "4C", "JK"):
        card(page, name).tap()
    page.tap("#meld")
    page.tap("#ways-close")
    expect(page.locator("#hand :checked")).to_have_count(3)
    page.tap("#meld")
    expect(page.locator("#way-1")).to_be_focused()
    check_page(page)
    page.get_by_role("button", name="3 to 5 of clubs").tap()
    expect(page.locator("#melds .joker")).to_have_text("5")


def test_groups_are_made_by_selecting_and_dragging_and_the_right_twin_is_thrown(new_page, decks):
    mine = "3H 4H 5H 9S JS QC QD QH 6C 6D 8S 5H KD"
    decks.append(stacked(mine, POOR, then="7S 2S", last="2D", rules="indian"))
    page = new_page(PHONE)
    open_table(page, rules="indian", players=2)
    make_move(page, "draw stock")
    for name in ("9S", "JS"):
        card(page, name).tap()
    double_tap(page, "#group", pause=0)
    expect(page.locator(".refusal")).to_have_count(0)
    expect(page.locator("#hand em").first).to_have_text("not yet")
    drag(page, card(page, "2S"), card(page, "JS"))
    expect(page.locator("#hand em").first).to_have_text("sequence")
    check_table(page)
    expect_in_view(page, "#hand .card")

    page.locator('#hand .melded[data-card="5H"]').tap()
    page.tap("#throw")
    expect_phase(page, "draw")
    assert "pure sequence" not in page.inner_text("#hand")


def test_drop_says_its_price_and_asks_first(new_page):
    page = new_page(phone(360, 640))
    open_table(page, rules="indian", players=6)
    expect_in_view(page, "#hand .card, #stock, #discard, #cut")
    double_tap(page, "#drop")
    expect(page.locator("#question")).to_be_visible()
    expect(page.locator("#question")).to_contain_text("You pay 20")
    page.get_by_role("button", name="Play on").tap()
    assert not state_at(page.url).cards.log
    make_move(page, "drop", touch=True)
    expect(page.locator(".shown").filter(has_text="You")).to_contain_text("Dropped: 20")
    check_table(page)


def test_new_table_offers_each_game_its_own_house_rules(new_page):
    page = new_page(PHONE)
    page.goto("/new/")
    expect(page.locator("#house-rules")).to_be_hidden()
    page.check("[name=rules][value=classic]")
    page.tap("#house-rules summary")
    page.check("[name=jokers][value=true]")
    check_page(page)
    page.check("[name=rules][value=rummy500]")
    expect(page.get_by_role("radio", name="with jokers")).to_be_checked()
    page.get_by_role("radio", name="low cards count 5").check()
    page.get_by_role("button", name="Open the table").tap()
    expect(page.locator(".house-rules")).to_have_text("House rules: low cards count 5")
    expect(page.locator(".rail small")).to_have_text("to 500, unranked")


def test_six_at_rummy_500_on_a_short_phone_keep_the_piles_in_reach(new_page):
    page = new_page(phone(360, 640))
    open_table(page, rules="rummy500", players=6, cards=10)
    for _ in range(2):
        make_move(page, "draw stock", touch=True)
        make_move(page, f"discard {state_at(page.url).cards.log[-1].drawn}", touch=True)
        expect_in_view(page, "#stock, #discard, #hand .card, .seat.own .tag")
    check_table(page)
