"""Puzzles, second tries and the match review, with a finger, the keyboard and no script."""

import pytest
from playwright.sync_api import expect

from games.study import supply
from games.study.models import Answer, Puzzle
from tests.browser.pages import (
    PHONE,
    check_page,
    double_tap_to_leave,
    expect_in_view,
    expect_phase,
    expect_swap,
    make_move,
    phone,
    play_out,
    quick_play,
    version,
)
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN


def open_puzzle(page, **kind):
    supply.load_starter_if_empty()
    puzzle = Puzzle.objects.filter(**kind).earliest("key")
    page.goto(puzzle.get_absolute_url())
    return puzzle


@pytest.mark.parametrize(("rules", "theme"), [("rummy500", "deep-draw"), ("indian", "drop")])
def test_a_double_tap_answers_once_and_the_verdict_is_seen(new_page, rules, theme):
    page = new_page(PHONE)
    button = f'button[value="{open_puzzle(page, rules_id=rules, theme=theme).content.solution}"]'
    check_page(page)
    page.locator(button).scroll_into_view_if_needed()
    double_tap_to_leave(page, button)
    expect(page.locator("#headline")).to_have_text("Right")
    check_page(page)
    expect_in_view(page, "#headline, #next-puzzle")
    assert Answer.objects.count() == 1


def test_a_phone_on_its_side_shows_the_hand_and_the_moves(new_page):
    page = new_page(phone(844, 340))
    open_puzzle(page, rules_id="gin", theme="safe-discard")
    check_page(page)
    expect_in_view(page, "#hand label, .moves button")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_puzzle_by_keyboard_alone(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    card = open_puzzle(page, rules_id="gin", theme="safe-discard").content.solution.split()[1]
    while not page.locator("#hand :focus").count():
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    while not page.locator(f'[value="{card}"]:checked').count():
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_have_text("Right")
    expect(page.locator("#next-puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_be_visible()


def test_from_a_blunder_to_a_second_try_and_the_whole_match(new_page, decks):
    decks += [QUICK_WIN]
    page = new_page(PHONE)
    quick_play(page)
    table = page.url
    make_move(page, "draw stock")
    make_move(page, "discard 9C")
    play_out(page)
    page.click("#ask-review")
    expect(page.locator("#progress")).to_be_visible()
    run_jobs("reviews")
    expect(page.locator(".judged")).to_contain_text("Better: knock")
    page.click("#beliefs summary")
    stage = page.query_selector("#stage")
    page.click("#decision-1")
    page.wait_for_function("(old) => !old.isConnected", arg=stage)
    expect(page.locator("#truth")).to_be_visible()  # A step leaves the fold open.
    expect(page.locator("p.truth")).to_be_hidden()
    page.check("#truth")
    expect(page.locator("p.truth")).to_be_visible()
    check_page(page)

    page.click("#retry-mistakes")
    check_page(page)
    page.get_by_role("button", name="Knock").tap()
    expect(page.locator("#verdict h2")).to_have_text("Right")
    page.click("#play-on summary")
    page.get_by_role("button", name="Same cards").click()
    expect_phase(page, "discard")
    make_move(page, "knock")
    expect(page.locator("#retry-result")).to_contain_text("the first time")

    page.goto(table)
    while not page.locator("#ask-match-review").count():
        before = version(page)
        page.click("#next-hand")
        expect_swap(page, before)
        play_out(page)
    page.click("#ask-match-review")
    expect(page.locator("#progress")).to_be_visible()
    run_jobs("reviews")
    expect(page.locator("#costliest")).to_be_visible()
    check_page(page)
    page.get_by_role("link", name="Your history").click()
    expect(page.locator("#history > li")).to_have_count(2)
    check_page(page)


@pytest.mark.parametrize("size", [(375, 553), (844, 340)])
def test_a_mistake_is_one_screen_with_its_cards_and_the_way_on(new_page, decks, size):
    decks.append(QUICK_WIN)
    page = new_page(phone(*size))
    quick_play(page)
    make_move(page, "draw stock")
    make_move(page, "discard 9C")
    play_out(page)
    page.click("#ask-review")
    expect(page.locator("#review.waiting")).to_be_visible()
    run_jobs("reviews")
    # The page goes to the first mistake by itself.
    expect(page.locator("#own-hand .card")).to_have_count(11)
    check_page(page)
    expect_in_view(page, "#mistake .judged, #own-hand, #mistake .actions .primary")
