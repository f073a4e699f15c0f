"""Finding an opponent, on a phone."""

from django.utils import timezone
from playwright.sync_api import expect

from games.ratings.models import Seek
from games.tables.presenters.seeking import OFFER_AFTER
from tests.browser.pages import (
    PHONE,
    check_page,
    check_table,
    double_tap_to_leave,
    expect_table,
    held,
    make_move,
    phase,
    sign_up,
)
from tests.visitors import state_at


def test_a_player_is_called_from_a_bots_table_plays_rated_and_finds_the_bot_waiting(new_page):
    ada, bea = new_page(PHONE), new_page(PHONE)
    sign_up(ada, "Ada")
    sign_up(bea, "Bea")
    ada.locator("#quick-match").scroll_into_view_if_needed()
    double_tap_to_leave(ada, "#quick-match button")
    expect(ada.locator("#cancel-seek")).to_be_visible()
    expect(ada.locator("#crowd")).to_have_text("")  # She is not told of herself.
    check_page(ada)
    ada.wait_for_function("() => !document.querySelector('.tap-guard')")
    ada.tap("#play-bot")
    make_move(ada, "draw stock", touch=True)
    check_table(ada)
    solo, cards = ada.url, held(ada)

    bea.tap("#quick-match button")
    expect_table(bea)
    ada.tap("#answer-call")
    ada.wait_for_url(bea.url)
    expect_table(ada)
    for page in sorted((ada, bea), key=lambda page: phase(page) != "draw"):
        expect(page.locator("#stock.open")).to_be_visible()
        make_move(page, "draw stock", touch=True)
        make_move(page, f"discard {state_at(page.url).cards.log[-1].drawn}", touch=True)
    bea.tap("#resign-open")
    bea.tap("#resign-anyway")
    expect(ada.locator("#rating-change")).to_contain_text("+")
    check_page(ada)
    ada.goto(solo)
    assert held(ada) == cards


def test_the_waiting_page_goes_to_the_table_by_itself(new_page):
    waiter, comer = new_page(PHONE), new_page(PHONE)
    waiter.goto("/lobby/")
    comer.goto("/lobby/")
    waiter.select_option("#quick-match select", "indian")
    waiter.tap("#quick-match button")
    expect(comer.locator(".seek")).to_contain_text("Indian Rummy")
    check_page(comer)
    stop = waiter.query_selector("#cancel")
    with waiter.expect_response("**/seek/?seen=*"):
        Seek.objects.update(since=timezone.now())
    expect(waiter.locator(".htmx-request")).to_have_count(0)
    assert stop.evaluate("button => button.isConnected")  # or a tap on it could be lost
    Seek.objects.update(since=timezone.now() - OFFER_AFTER)
    expect(waiter.locator("#invite")).to_be_visible()
    comer.tap(".seek button")
    expect_table(waiter)
    expect(waiter.locator(".rail small")).to_have_text("2 deals, unrated")
