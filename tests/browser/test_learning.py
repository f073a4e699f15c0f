"""The lesson, hints and the review."""

from playwright.sync_api import expect

from games.bots.families import BOT_FAMILIES
from leaderboard.models import Score
from tests.browser.pages import (
    PHONE,
    SlowNetwork,
    card,
    check_page,
    check_table,
    expect_table,
    held,
    make_move,
    quick_play,
)
from tests.hands import stacked
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN


def test_the_lesson_can_be_followed_by_its_marks_alone(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("button", name="Learn to play").click()
    page.tap("#stock")
    expect(page.locator(".refusal")).to_be_visible()
    assert page.inner_text("#moves").count("Tap the 9 of spades") == 1
    for _ in range(2):
        page.tap(".pile.advised")
        expect(page.locator("#hand .advised")).to_be_in_viewport(ratio=1)
        page.tap("#hand .advised")
        expect(page.locator("#knock")).to_be_disabled()
        check_table(page)
        page.tap("#hand .advised")
        expect(page.locator(".told")).to_contain_text("The House drew from the stock and discarded")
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
    expect(page.locator("#status b")).to_have_text("The coach would knock.")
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
    run_jobs("reviews")
    page.get_by_role("link", name="Costliest decision").click()
    expect(page.locator(".judged")).to_contain_text("discard the 9 of clubs")
    expect(page.locator(".judged")).to_contain_text("Better: discard the king of diamonds")
    check_page(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#told")).to_contain_text("discarded the 9 of clubs")


def test_every_tap_in_a_replay_counts_on_a_slow_network_and_it_plays_by_itself(new_page, visitor):
    visitor.start()
    visitor.play_out()
    last, page = len(visitor.table_state.cards.log), new_page(PHONE)
    page.goto(visitor.replay_url)
    network, stage = SlowNetwork(page, "**/*move=*"), page.locator("#stage")
    for _ in range(8):
        page.tap("#forward")
    expect(page.locator("#step")).to_have_text("8")
    network.let_through()
    expect(stage).to_have_attribute("data-step", "8")
    page.tap("#turn-forward")
    expect(stage).to_have_attribute("data-step", "10")
    page.locator("#scrub").fill(str(last - 2))
    page.tap("#autoplay")
    expect(stage).to_have_attribute("data-step", str(last))
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
    check_page(page)


def test_a_lesson_takes_the_right_move_after_a_wrong_one(new_page):
    page, steps = new_page(PHONE), BOT_FAMILIES["classic"].lesson.steps
    page.goto("/rules/classic/")
    page.locator("form[action='/learn/'] button").click()
    expect_table(page)
    make_move(page, steps[0].notation)
    wanted = steps[1].notation.split()[1:]
    for name in [name for name in held(page) if name not in wanted][:3]:
        card(page, name).tap()
    page.tap("#meld")
    expect(page.locator(".refusal")).to_be_visible()
    make_move(page, steps[1].notation)
