"""At every size, in the longest languages and in large print, all text can be read."""

import pytest
from playwright.sync_api import expect

from games.players.models import Player
from tests.browser.long_games import ILLEGIBLE, SCREENS, TABLES
from tests.browser.pages import PHONE, check_table, expect_in_view, phone, quick_play, visit
from tests.jobs import run_jobs
from tests.site.addresses import World, routes
from tests.visitors import Visitor

READERS = [("fr", False), ("de", False), ("de", True), ("es", True)]  # with large print or not


def faults_in(page, visitor, path, screens, readers=READERS):
    found = {}
    for language, is_large in readers:
        Player.objects.update(large_print=is_large)
        visitor.cookies["django_language"] = language
        visit(page, visitor, path)
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            for fault in page.evaluate(f"() => {{ {ILLEGIBLE} }}"):
                found.setdefault(fault, f"{path} {language} {is_large=} {width}x{height}")
    return found


def report(found):
    return "\n".join(f"{fault} ({where})" for fault, where in found.items())


@pytest.mark.parametrize("table", TABLES)
def test_all_text_at_a_crowded_table_can_be_read(new_page, table):
    visitor = TABLES[table]()
    found = faults_in(new_page(PHONE), visitor, visitor.url, SCREENS)
    assert not found, report(found)


def test_all_text_on_every_page_can_be_read(new_page, decks, clock):
    world, page, found = World(decks), new_page(PHONE), {}
    run_jobs("reviews")
    player = world.people["player"]
    for path in sorted({world.address(route) for route in routes()}):
        answer = player.get(path)
        is_page = answer.status_code == 200 and not answer.streaming and b"<html" in answer.content
        if is_page and not path.startswith("/admin/"):
            found |= faults_in(page, player, path, [(360, 740), (820, 1180)], READERS[2:])
    assert not found, report(found)


def test_the_check_finds_each_kind_of_fault(new_page):
    page = new_page(PHONE)
    page.set_content(
        """<p style="font-size: 11px">tiny</p>
        <p style="width: 20px; overflow: hidden">clipped</p>
        <p style="width: 30px; overflow-wrap: anywhere">fractured</p>
        <p style="height: 0">lower</p><p style="margin-top: -1em">upper</p>
        <p>hidden</p><div id="lid" style="height: 40px; margin-top: -40px; position: relative;
        background: red"></div>"""
    )
    assert page.evaluate(f"() => {{ {ILLEGIBLE} }}") == [
        "small: tiny",
        "cut off: clipped",
        "broken at fractured: fractured",
        "printed over lower: upper",
        "under lid: hidden",
    ]


def test_melds_out_of_sight_are_counted_and_one_tap_shows_them_all(new_page):
    page, visitor = new_page(phone(375, 553)), TABLES["rummy500-6"]()
    visit(page, visitor, visitor.url)
    expect(page.locator("#more-melds")).to_contain_text("+")
    page.tap("#more-melds")
    check_table(page)
    expect_in_view(page, "#melds .meld")


def test_a_phone_on_its_side_shows_all_fourteen_cards(new_page):
    page, visitor = new_page(phone(667, 375)), TABLES["indian-4"]()
    visit(page, visitor, visitor.url)
    expect(page.locator("#hand .card")).to_have_count(14)
    expect_in_view(page, "#hand .card")


def test_a_matchs_end_leads_with_its_winner_and_totals(new_page):
    page, visitor = new_page(phone(375, 553)), TABLES["classic-match"]()
    visit(page, visitor, visitor.url)
    expect(page.locator("#status h2")).to_contain_text("the match")
    expect(page.locator("#totals li")).to_have_count(6)
    expect_in_view(page, "#totals b, #next-hand")


def test_large_print_is_two_taps_away_at_the_table_and_enlarges_everything(new_page):
    def sizes():
        texts = page.locator(
            ".prompt, .seats .name, .score, .pile > span:last-child, #hand b, #throw"
        )
        return texts.evaluate_all("all => all.map(e => parseFloat(getComputedStyle(e).fontSize))")

    page = new_page(PHONE)
    quick_play(page)
    before = sizes()
    page.tap("#menu-open")
    page.get_by_role("button", name="Large print").tap()
    expect(page.locator("body.large-print #hand")).to_be_visible()
    assert all(now >= 1.15 * then for then, now in zip(before, sizes(), strict=True))
    check_table(page)


def test_one_choice_of_game_drives_every_button_and_is_remembered(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.tap("#choose-game [value=rummy500]")
    expect(page.locator("#quick-play")).to_contain_text("Play Rummy 500")
    page.goto("/")
    chosen = page.locator(".wishes [name=rules]").evaluate_all("all => all.map(e => e.value)")
    assert chosen == ["rummy500"] * 4
    page.tap("#quick-invite button")
    expect(page.locator(".rail h1")).to_contain_text("Rummy 500")
    assert Visitor().page("/").select_one("#quick-play [name=rules]")["value"] == "arcade"
