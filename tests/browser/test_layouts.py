"""The table on every screen, and with each preference."""

from playwright.sync_api import expect

from games.players.models import Player
from tests.browser.pages import (
    PHONE,
    check_page,
    check_table,
    expect_in_view,
    expect_phase,
    make_move,
    open_table,
    phone,
    quick_play,
)
from tests.browser.test_games import SIX
from tests.hands import stacked
from tests.visitors import QUICK_WIN, Visitor

SCREENS = [(360, 640), (375, 553), (390, 664), (360, 740), (844, 340), (820, 1180), (1440, 900)]


def on_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        expect_in_view(page, "#hand .card, .pile, .tag, .plays button:visible")
        heights = page.locator("#table :is(button, a):visible").evaluate_all(
            "all => all.map(each => each.offsetHeight)"
        )
        assert min(heights) >= 44


def test_eleven_cards_and_the_piles_are_in_view_on_every_screen(new_page, decks):
    decks.append(
        stacked("3C 4C 5C 6C 9D 9H 9S JH QH 2S", "AS 2D 4H 6D 8S TC JD QC KS 7D", then="KH")
    )
    page = new_page(PHONE)
    open_table(page, rules="gin")
    make_move(page, "draw discard")
    for number in (1, 2, 3):  # no meld is split between the rows
        tops = page.locator(f"#hand .meld-{number}").evaluate_all(
            "all => all.map(c => c.offsetTop)"
        )
        assert len(set(tops)) == 1
    on_every_screen(page)


def test_so_are_they_at_six_seats_with_a_table_full_of_melds(new_page, decks):
    decks.append(SIX)
    page = new_page(PHONE)
    open_table(page, rules="classic", players=6)
    for move in ("draw stock", "meld 3H 4H 5H", "discard 9C", "draw stock"):
        make_move(page, move)
    on_every_screen(page)


def test_each_meld_has_a_line_of_its_own(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page()
    quick_play(page)
    lines = page.locator("#hand .card").evaluate_all(
        "all => all.map(card => getComputedStyle(card, '::before').borderBottomStyle)"
    )
    assert lines == [*["solid"] * 3, *["double"] * 3, *["dotted"] * 3, "none"]


def test_one_row_is_a_tap_away_lasts_scrolls_and_shows_the_card_drawn(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page(PHONE)
    quick_play(page)
    with page.expect_response("**/mute/"):
        page.get_by_role("button", name="Two rows").tap()
    page.reload()
    rack = page.locator(".rack")
    for x, end in ((350, "last-child"), (10, "first-child")):
        expect(page.locator(f"#hand > :{end}")).not_to_be_in_viewport()
        rack.tap(position={"x": x, "y": 55})
        expect(page.locator(f"#hand > :{end}")).to_be_in_viewport()
        expect(page.locator("#hand :checked")).to_have_count(0)
    make_move(page, "draw stock", touch=True)
    expect_in_view(page, "#hand .drawn")
    check_table(page)


def test_a_screen_too_narrow_for_two_rows_scrolls_one(new_page):
    page = new_page(phone(320, 568))
    quick_play(page)
    expect(page.locator(".rack")).to_have_attribute("data-more-right", "")
    check_table(page)


def test_all_of_a_long_matchs_sheet_can_be_read_and_adds_up(new_page):
    visitor, page = Visitor(), new_page(PHONE)
    visitor.start("/new/", rules="gin", opponent="casual")
    visitor.play_out()
    while not visitor.table_state.match.ending:
        visitor.act("next")
        visitor.play_out()
    page.goto("/")
    page.context.add_cookies(
        [{"name": "sessionid", "value": visitor.session.session_key, "url": page.url}]
    )
    page.goto(visitor.url)
    rows = page.locator(".sheet tbody tr")
    assert rows.count() == len(visitor.table_state.hands) + 2
    for screen in (phone(320, 568), phone(844, 340)):
        page.set_viewport_size(screen["viewport"])
        for index in range(rows.count()):
            rows.nth(index).scroll_into_view_if_needed()
            expect_in_view(page, f".sheet tbody tr:nth-child({index + 1}) td")
    for column in (2, 3):
        *cells, total = page.locator(f".sheet td:nth-child({column})").all_inner_texts()
        assert sum(int(cell.replace("–", "0")) for cell in cells) == int(total)


def test_the_light_theme_and_large_print_are_readable_everywhere(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page(PHONE)
    quick_play(page)
    Player.objects.update(light=True, large_print=True, four_colours=True)
    page.reload()
    check_table(page)
    make_move(page, "draw stock")
    make_move(page, "knock")
    check_table(page)
    replay = page.get_attribute("#record", "href").removesuffix("record.jsonl")
    for path in (replay, "/", "/new/", "/daily/", "/daily/history/", "/leaderboard/", "/privacy/"):
        page.goto(path)
        check_page(page)


def test_the_letter_keys_can_be_turned_off(new_page):
    page = new_page()
    quick_play(page)
    Player.objects.update(keys_off=True)
    page.reload()
    for key in ("d", "?", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#hand input").first).to_be_focused()
    expect(page.locator("#keys")).to_be_hidden()
    make_move(page, "draw stock")
    expect_phase(page, "discard")


def test_the_site_installs_and_has_a_page_for_when_it_is_offline(new_page):
    page = new_page(service_workers="allow")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready")
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    page.context.set_offline(True)
    page.goto("/daily/")
    expect(page.locator("h1")).to_have_text("The card room can't be reached")
    expect(page.locator("h1")).to_have_css("text-transform", "uppercase")
    page.context.set_offline(False)
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#play-daily")).to_be_visible()


def test_a_phone_held_sideways_has_the_way_in_on_its_first_screen(new_page):
    page = new_page(phone(844, 340))
    for path, button in (("/daily/", ".hero button"), ("/", "#quick-play button")):
        page.goto(path)
        expect_in_view(page, button)
