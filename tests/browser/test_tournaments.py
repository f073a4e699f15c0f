"""A club's evening, and a duplicate, on phones."""

from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    check_page,
    double_tap_to_leave,
    expect_table,
    make_move,
    phase,
    play_out,
    sign_up,
)
from tests.jobs import jobs_running
from tests.tournaments import events
from tests.visitors import QUICK_WIN, Visitor


def play_a_round(pages):
    """Two are taken to their table, and the third has the bye and watches."""
    while len(seated := [page for page in pages if page.locator("#moves #hand").count()]) < 2:
        pages[0].wait_for_timeout(100)
    (resting,) = (page for page in pages if page not in seated)
    leader, other = sorted(seated, key=lambda page: phase(page) == "waiting")
    return leader, other, resting


def test_a_club_holds_a_swiss_that_runs_itself(new_page, decks):
    decks += [QUICK_WIN] * 2
    olive, ann, bob = pages = [new_page(PHONE, timezone_id="Asia/Tokyo") for _ in range(3)]
    sign_up(olive, "Olive")
    olive.goto("/clubs/")
    check_page(olive)
    olive.get_by_role("link", name="Start a club").tap()
    olive.fill("[name=name]", "The Thursday Larks")
    olive.fill("#id_description", "Gin and biscuits, since last spring.")
    olive.check("[name=private]")
    olive.check("[name=rules][value=arcade]")
    check_page(olive)
    double_tap_to_leave(olive, ".open-table button")
    invitation = olive.inner_text("#club-link")
    for guest in (ann, bob):
        guest.goto(invitation)
        check_page(guest)
        guest.tap("#sit button")
        expect(guest.locator("#table")).to_be_visible()

    olive.get_by_role("link", name="New tournament").tap()
    olive.fill("[name=name]", "Spring Cup")
    olive.fill("[name=rounds]", "2")
    olive.tap("#more-choices summary")
    olive.check("[name=hands][value='1']")
    check_page(olive)
    olive.tap(".open-table button")
    expect(olive.locator("#tournament")).to_have_attribute("data-stage", "open")
    for page in pages:
        page.goto(olive.url)
        page.tap("#join button")
        expect(page.locator("#withdrawing")).to_be_visible()
    expect(olive.locator("#standings tbody tr")).to_have_count(3)
    check_page(olive)

    with jobs_running():
        olive.tap("#start button")
        leader, other, resting = play_a_round(pages)
        expect(resting.locator("#stage")).to_have_text("Round 1 of 2")
        check_page(resting)
        resting.get_by_role("link", name="Watch").tap()
        expect(resting.locator(".watching")).to_be_visible()
        resting.go_back()
        make_move(leader, "draw stock", touch=True)
        make_move(leader, "knock", touch=True)
        expect(leader.locator("#game-result")).to_contain_text("that was round 1 of 2")
        check_page(leader)
        for page in (leader, other):
            page.tap("#next-hand")
            expect(page.locator("#outcome")).to_have_count(0)

        leader, other, resting = play_a_round(pages)
        make_move(leader, "draw stock", touch=True)
        make_move(leader, "knock", touch=True)
        expect(resting.locator("#podium li")).to_have_count(3)
    expect(resting.locator("#log time")).to_contain_text("GMT+9")
    check_page(resting)
    olive.goto(invitation)
    olive.get_by_role("link", name="Open the club").tap()
    check_page(olive)
    olive.get_by_role("link", name="Members").tap()
    olive.locator("#members summary").first.tap()
    check_page(olive)


def test_a_duplicate_is_played_deal_by_deal_and_then_compared(new_page):
    rival = Visitor()
    event, page = (
        events.Event([rival], format="duplicate", rules="gin", start=False),
        new_page(PHONE),
    )
    page.goto("/tournaments/")
    check_page(page)
    page.goto(event.url)
    double_tap_to_leave(page, "#join button")
    expect(page.locator("#withdrawing")).to_be_visible()
    event.press("start")
    for _ in range(2):
        rival.look(event.table_of(rival))
        events.play_out(rival.table_state.match, "expert")
    expect(page.locator("#your-table")).to_have_text("Play deal 1")
    check_page(page)
    page.tap("#your-table")
    for number in (1, 2):
        expect(page.locator("#moves")).to_be_visible()
        expect_table(page)
        play_out(page, touch=True)
        expect(page.locator("#game-result")).to_contain_text(f"deal {number} of 2")
        check_page(page)
        double_tap_to_leave(page, "#next-hand")
    expect(page.locator("#podium")).to_be_visible()
    page.get_by_role("link", name="2", exact=True).tap()
    expect(page.locator("#parting")).to_be_visible()
    check_page(page)
