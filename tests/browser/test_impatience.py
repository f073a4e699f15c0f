"""Double taps, and taps made while an answer is on its way."""

import pytest
from playwright.sync_api import expect

from games.play.models import Move, Table
from games.players.models import Player
from tests.browser.pages import (
    PHONE,
    SlowNetwork,
    card,
    double_tap,
    double_tap_to_leave,
    drag,
    expect_phase,
    held,
    make_move,
    open_table,
    quick_play,
)
from tests.hands import stacked
from tests.visitors import QUICK_LOSS, QUICK_WIN, state_at

THEIRS = "AS 2D 4H 6D 8S TC JD QC KS 7D"


@pytest.fixture
def page(new_page):
    return new_page(PHONE)


@pytest.mark.parametrize("pause", [40, 250, 480])
def test_a_double_tap_on_knock_leaves_the_result_on_show(page, decks, pause):
    decks.append(QUICK_WIN)
    quick_play(page)
    make_move(page, "draw stock")
    double_tap(page, "#knock", pause)
    expect(page.locator("#place")).to_contain_text("1st")
    assert state_at(page.url).hand.number == 1


def test_so_does_one_on_the_last_discard_and_one_on_next_hand_plays_no_card(page, decks):
    decks.extend([QUICK_LOSS, QUICK_LOSS])
    quick_play(page)
    make_move(page, "draw stock")
    card(page, "KD").tap()
    double_tap(page, "#throw", 250)
    expect(page.locator("#status h2")).to_contain_text("The House knocks")
    expect(page.locator(".shielded")).to_have_count(0)
    double_tap(page, "#next-hand", 250)
    expect_phase(page, "draw")
    expect(page.locator(".refusal")).to_have_count(0)


@pytest.mark.parametrize("pause", [40, 250, 600])
def test_a_double_tap_on_the_stock_draws_once_and_names_the_card(page, decks, pause):
    decks.append(QUICK_WIN)
    quick_play(page)
    double_tap(page, "#stock", pause)
    expect(page.locator(".told")).to_have_text("You drew the ace of diamonds from the stock.")
    assert Move.objects.count() == 1


def test_a_double_tap_on_play_opens_one_table(page):
    page.goto("/")
    double_tap_to_leave(page, "#quick-play button", 30)
    expect_phase(page, "draw")
    assert (Player.objects.count(), Table.objects.count()) == (1, 1)


def test_the_knock_button_says_what_it_will_do_and_asks_before_giving_up_gin(page, decks):
    decks.append(stacked("3C 4C 5C 6C 9D 9H 9S JH QH 2S", THEIRS, then="KH"))
    open_table(page, rules="gin")
    make_move(page, "draw discard")
    knock = page.locator("#knock")
    expect(knock).to_have_text("Gin")
    card(page, "9D").tap()
    expect(knock).to_be_disabled()
    card(page, "6C").tap()
    expect(knock).to_have_text("Knock")
    knock.tap()
    expect(page.locator("#question")).to_contain_text("You have gin")
    page.tap("#better")
    expect(page.locator("#status h2")).to_contain_text("You go gin")
    expect(page.locator(".moment")).to_have_text("Gin")


def test_a_card_leaves_before_the_answer_and_a_tap_on_an_unseen_table_is_refused(page, decks):
    decks.append(QUICK_WIN)
    quick_play(page)
    make_move(page, "draw stock")
    network = SlowNetwork(page, "**/move/")
    card(page, "2C").tap()
    page.tap("#throw")
    expect(card(page, "2C")).to_be_hidden()
    page.tap("#discard")
    expect(page.locator("#trouble")).to_contain_text("still on its way")
    page.tap("#sort-rank")
    assert held(page)[0] == "AD"
    network.let_through()
    expect_phase(page, "draw")
    expect(page.locator("#sort-rank")).to_have_attribute("aria-pressed", "true")
    assert Move.objects.count() == 4


def test_a_refusal_puts_the_card_back(page, decks):
    decks.append(QUICK_WIN)
    quick_play(page)
    make_move(page, "draw discard")
    card(page, "7C").tap()
    page.tap("#throw")
    expect(page.locator(".refusal")).to_have_text("You can't discard the card you just took.")
    expect(card(page, "7C")).to_be_visible()
    expect(page.locator(".ghost")).to_have_count(0)


def test_taps_behind_a_meld_wait_their_turn(page, decks):
    decks.append(QUICK_WIN)
    open_table(page, rules="classic", players=2)
    make_move(page, "draw stock")
    network = SlowNetwork(page, "**/move/")
    for cards, button in (("3H 4H 5H", "#meld"), ("9C 9D 9S", "#meld"), ("2C", "#throw")):
        for name in cards.split():
            card(page, name).tap()
        page.tap(button)
    expect(page.locator("#hand .card:visible")).to_have_count(4)
    network.let_through()
    expect_phase(page, "draw")
    assert sorted(held(page)) == ["AD", "JS", "QS", "TS"]


def test_a_discard_that_is_still_being_acted_out_cannot_be_taken_unseen(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page(PHONE, reduced_motion="no-preference")
    quick_play(page)
    Player.objects.update(speed="relaxed")
    page.reload()
    make_move(page, "draw stock")
    pile = page.locator("#discard > *").first.bounding_box()
    card(page, "2C").tap()
    page.tap("#throw")
    expect_phase(page, "draw")
    page.evaluate("document.getAnimations().forEach(a => { a.currentTime = 400; a.pause(); })")
    page.touchscreen.tap(pile["x"] + 20, pile["y"] + 30)
    expect(page.locator(".ghost")).to_have_count(0)
    assert Move.objects.count() == 4
    make_move(page, "draw discard", touch=True)


def test_a_second_drag_outlives_the_answer_to_the_first(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page()
    quick_play(page)
    first, second, *_, last = held(page)
    network = SlowNetwork(page, "**/arrange/")
    drag(page, card(page, first), card(page, last))
    card(page, second).hover()
    page.mouse.down()
    box = card(page, last).bounding_box()
    page.mouse.move(box["x"] - 100, box["y"] + 40, steps=3)
    with page.expect_response("**/arrange/"):
        network.let_through()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 40, steps=3)
    with page.expect_response("**/arrange/"):
        page.mouse.up()
    page.reload()
    assert held(page)[-3:] == [last, second, first]
