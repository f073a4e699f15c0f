import re

from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    card,
    check_page,
    check_table,
    drag,
    expect_phase,
    expect_swap,
    held,
    make_move,
    play_out,
    quick_play,
    version,
)
from tests.hands import stacked
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS

# The leader throws a king on its first turn, and can knock on its second.
TWO_TURNS = stacked(
    "3H 4H 5H 9C 9D 9S TS JS QS KD", "AS 2D 4C 6D 8S TC JH QC KH 7D", then="7C 2C 5S AD"
)


def test_a_whole_match_with_the_mouse_ends_on_the_leaderboard(new_page, decks):
    decks += [QUICK_WIN] * 3
    page = new_page(reduced_motion="no-preference")
    page.goto("/")
    check_page(page)
    page.get_by_role("button", name="Play Arcade Gin").click()
    expect(page.locator("#hand .card")).to_have_count(10)
    check_table(page)
    name = page.inner_text(".own .name")

    play_out(page)
    expect(page.locator(".sum")).to_have_text(f"71 − 3 = {QUICK_WIN_POINTS}")
    expect(page.locator("#place")).to_contain_text("1st on the leaderboard")
    check_table(page)
    while not page.locator(".verdict").count():
        before = version(page)
        page.get_by_role("button", name="Next hand").click()
        expect_swap(page, before)
        play_out(page)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".score")).to_have_text(["Score 0", "Score 0"])

    page.goto("/leaderboard/")
    expect(page.locator("tr.own")).to_contain_text(name)
    check_page(page)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("#stage")).to_have_attribute("data-step", "1")
    expect(page.locator("#replay [data-card]")).to_have_count(23)
    check_page(page)


def test_a_hand_with_the_keyboard_alone(new_page, decks):
    decks.append(TWO_TURNS)
    page = new_page()
    page.goto("/")
    press = page.keyboard.press
    while not page.locator("#quick-play :focus").count():
        press("Tab")
    press("Enter")
    expect_phase(page, "draw")
    press("?")
    expect(page.locator("#keys")).to_be_visible()
    check_page(page)
    press("Escape")

    press("ArrowLeft")
    press("s")
    expect_phase(page, "discard")
    expect(page.get_by_role("checkbox", name="king of diamonds")).to_be_focused()
    expect(page.get_by_role("checkbox", name="2 of clubs, just drawn")).to_be_visible()
    expect(page.locator("#knock")).to_be_disabled()
    press("Space")
    press("x")
    expect_phase(page, "draw")
    expect(page.locator("#announcer")).to_contain_text("The House drew from the stock")
    expect(page.locator("#stock")).to_be_focused()
    press("Enter")
    expect_phase(page, "discard")
    press("k")
    expect(page.locator("#next-hand")).to_be_focused()
    press("Enter")
    expect(page.locator("#table")).to_have_attribute("data-hand", "2")


def test_a_hand_on_a_narrow_touch_screen(new_page, decks):
    decks.append(TWO_TURNS)
    page = new_page(PHONE)
    quick_play(page)
    check_table(page)
    make_move(page, "draw stock", touch=True)

    king = card(page, "KD")
    resting = king.bounding_box()["y"]
    king.tap()
    expect(king).to_have_css("outline-color", "rgb(227, 194, 116)")
    assert resting - king.bounding_box()["y"] == 10
    card(page, "2C").tap()  # a stray tap moves the selection, and throws nothing
    expect(page.locator("#hand :checked")).to_have_value("2C")
    check_table(page)
    king.tap()
    king.tap()
    expect_phase(page, "draw")
    assert "KD" not in held(page)
    play_out(page, touch=True)
    expect(page.locator("#status h2")).to_contain_text("You knock")
    check_table(page)


def test_a_hand_without_javascript(new_page, decks):
    decks.append(TWO_TURNS)
    page = new_page(java_script_enabled=False)
    quick_play(page)
    page.click("#stock")
    page.click("#throw")
    expect(page.locator(".refusal")).to_have_text("Choose one card to discard.")
    for move in ("discard KD", "draw stock", "knock"):
        make_move(page, move)
    expect(page.locator("#record")).to_be_visible()


def test_a_dragged_order_lasts_and_a_card_dropped_on_the_pile_is_thrown(new_page, decks):
    decks.append(TWO_TURNS)
    page = new_page()
    quick_play(page)
    with page.expect_response(re.compile("/arrange/")):
        drag(page, card(page, "KD"), page.locator("#hand .card").first)
    page.reload()
    assert held(page)[0] == "KD"
    make_move(page, "draw stock")
    assert (held(page)[0], held(page)[-1]) == ("KD", "2C")
    drag(page, card(page, "KD"), page.locator("#discard"))
    expect_phase(page, "draw")
    placed = held(page)
    make_move(page, "draw stock")
    assert held(page) == [*placed, "AD"]  # though an ace sorts before the two drawn earlier
    page.get_by_role("button", name="Sort by rank").click()
    expect(page.locator("#hand .card").first).to_have_attribute("data-card", "AD")


def test_a_move_made_while_the_network_is_down_is_sent_when_it_is_back(new_page):
    page = new_page()
    quick_play(page)
    page.context.set_offline(True)
    page.click("#stock")
    expect(page.locator("#trouble")).to_contain_text("Your move will be sent again.")
    page.context.set_offline(False)
    expect(page.locator("#hand .card")).to_have_count(11)
    expect(page.locator("#trouble")).to_be_empty()


def test_leaving_asks_first_and_home_offers_continue_until_then(new_page):
    page = new_page()
    quick_play(page)
    cards = held(page)
    page.goto("/")
    page.get_by_role("link", name="Continue").click()
    expect_phase(page, "draw")
    assert held(page) == cards
    page.get_by_role("button", name="Leave", exact=True).click()
    page.get_by_role("button", name="Leave the table").click()
    expect(page.locator("#quick-play")).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)


def test_the_first_page_and_the_table_weigh_under_100_kb_together(new_page):
    page, requests = new_page(), []
    page.on("requestfinished", lambda request: requests.append(request))
    quick_play(page)
    page.wait_for_load_state("networkidle")
    sizes = {each.url: int(each.response().headers["content-length"]) for each in requests}
    assert 30_000 < sum(sizes.values()) < 100_000
