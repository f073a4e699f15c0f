"""The lesson, hints and the review."""

from playwright.sync_api import expect

from games.play.reviews import write_waiting
from leaderboard.models import Score
from tests.browser.pages import PHONE, check_page, check_table, make_move, quick_play
from tests.hands import stacked
from tests.visitors import QUICK_WIN


def test_the_lesson_can_be_followed_by_its_marks_alone(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("button", name="Learn it in two minutes").click()
    page.tap("#stock")
    expect(page.locator(".refusal")).to_contain_text("Tap the 9 of spades")
    for _ in range(2):
        page.tap(".pile.advised")
        expect(page.locator("#hand .advised")).to_be_in_viewport(ratio=1)
        page.tap("#hand .advised")
        check_table(page)
        page.tap("#hand .advised")
    page.tap(".pile.advised")
    page.tap("#knock")
    expect(page.locator("#status h2")).to_have_text("You knock for 51")
    assert not Score.objects.exists()


def test_a_hint_says_first_that_it_makes_the_hand_unranked(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page()
    quick_play(page)
    make_move(page, "draw stock")
    page.keyboard.press("h")
    expect(page.locator("#hint-cost")).to_contain_text("stay off the leaderboards")
    check_page(page)
    page.get_by_role("button", name="Show the hint").click()
    expect(page.locator("#status b")).to_have_text("The Expert would knock.")
    expect(page.locator("h1")).to_contain_text("unranked")
    make_move(page, "knock")
    assert not Score.objects.exists()


def test_a_review_shows_progress_and_then_leads_to_the_costliest_decision(new_page, decks):
    mine, theirs = "3H 4H 5H 9C 9D 9S TS JS QS KD", "AS 2D 4C 6D 8S TC JH QC KH 7D"
    decks.append(stacked(mine, theirs, then="7C 2C 5S 9H 6S AD 3D AC"))
    page = new_page()
    quick_play(page)
    for move in ("draw stock", "discard 9C", "draw stock", "discard KD", "draw stock", "knock"):
        make_move(page, move)
    page.get_by_role("button", name="Review").click()
    expect(page.locator("#progress")).to_be_visible()
    write_waiting()
    page.get_by_role("link", name="Costliest decision").click()
    expect(page.locator(".judged")).to_contain_text("discard the 9 of clubs")
    expect(page.locator(".judged")).to_contain_text("Better: discard the king of diamonds")
    check_page(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#told")).to_contain_text("discarded the 9 of clubs")
