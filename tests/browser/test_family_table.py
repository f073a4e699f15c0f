"""A family on their phones: the one link, the chat, a pause, the score book and the inbox."""

from playwright.sync_api import expect

from games.inbox.models import PushSubscription
from tests.browser.pages import (
    PHONE,
    check_page,
    check_table,
    double_tap,
    double_tap_to_leave,
    expect_phase,
    expect_table,
    make_move,
    open_table,
    sign_up,
    visit,
)
from tests.clubs.family import Family
from tests.inbox.reading import challenge
from tests.inbox.test_delivery import Browser
from tests.visitors import QUICK_WIN, Visitor, member


def say(page, text):
    page.fill("#chat-text", text)
    double_tap(page, "#chat button")


def test_a_newcomer_sits_by_one_link_and_they_chat_pause_and_keep_score(new_page, decks):
    decks.append(QUICK_WIN)
    family, olive, mum, stranger = Family(), new_page(PHONE), new_page(PHONE), new_page(PHONE)
    visit(olive, family.owner, family.owner.url)
    mum.goto(family.club.link)
    check_page(mum)
    mum.fill("#sit [name=name]", "Mum")
    double_tap_to_leave(mum, "#sit button")
    expect(olive.locator("#seats")).to_contain_text("Mum")
    olive.tap("#start")
    expect_phase(olive, "draw")
    assert stranger.goto(olive.url).status == 404

    for page in (olive, mum):
        page.tap("#talk-open")
    say(olive, "<b>Tea?</b>")
    expect(mum.locator("#lines li")).to_have_count(1)
    expect(mum.locator("#lines")).to_contain_text("<b>Tea?</b>")
    mum.fill("#chat-text", "Half a thou")
    olive.keyboard.press("Escape")
    olive.tap("#pause-match")
    expect(mum.locator("#resume")).to_contain_text("Paused")
    expect(mum.locator("#chat-text")).to_have_value("Half a thou")
    expect(mum.locator("#chat-text")).to_be_focused()
    check_page(mum)
    mum.reload()
    check_table(mum)
    mum.tap("#resume-match")
    expect(olive.locator("#resume")).to_have_count(0)

    for move in ("pass", "pass"):
        mover = mum if olive.get_attribute("#table", "data-phase") == "waiting" else olive
        expect_phase(mover, "draw")
        make_move(mover, move, touch=True)
    expect_phase(olive, "draw")
    make_move(olive, "draw stock", touch=True)
    make_move(olive, "knock AD", touch=True)
    expect(mum.locator("#score-changes")).to_contain_text("Olive")
    check_page(mum)
    mum.goto("/")
    mum.get_by_role("link", name="Open the club").tap()
    check_page(mum)
    mum.tap("#score-book")
    expect(mum.locator("#standings tbody tr").first).to_contain_text("Olive")
    check_page(mum)


def test_a_guest_who_sits_at_a_friends_table_can_chat_and_its_host_can_keep_it(new_page):
    host, guest = new_page(PHONE), new_page(PHONE)
    sign_up(host, "Olive")
    open_table(host, rules="gin", company="friends")
    guest.goto(host.url)
    guest.tap("#sit button")
    guest.tap("#talk-open")
    say(guest, "Hello")
    host.tap("#talk-open")
    expect(host.locator("#lines")).to_contain_text("Hello")
    host.keyboard.press("Escape")
    host.tap("#keep-open")
    host.fill("#keep-name", "The Larks")
    double_tap_to_leave(host, "#keep-table .primary")
    expect(host.locator("#standings tbody tr")).to_have_count(2)


def test_two_challenges_reach_a_player_on_another_page(new_page):
    bea, page = member("Bea"), new_page(PHONE)
    page.clock.install()
    visit(page, bea, "/rules/gin/")
    for name in ("Ada", "Cyd"):
        challenge(member(name), bea)
    page.clock.fast_forward(16_000)
    expect(page.locator("#call")).to_contain_text("Cyd challenges you")
    expect(page.locator("#unread")).to_have_text("2")
    for _ in range(2):
        with page.expect_response("**/calls/**"):
            page.tap("#read-message")
    page.tap("#inbox-link")
    expect(page.locator("#messages li")).to_have_count(2)
    check_page(page)
    page.get_by_role("link", name="See it").last.tap()
    page.tap("#sit button")
    expect_table(page)


def test_the_switch_for_notifications_tells_the_site_both_ways(new_page):
    """The browser's push service is out of reach, so its answer is a stand-in."""
    answer = {"endpoint": "https://fcm.googleapis.com/fcm/send/1", "keys": Browser().keys()}
    guest, page = Visitor(), new_page(PHONE, service_workers="allow")
    guest.start()
    page.add_init_script(
        f"""Notification.requestPermission = async () => "granted";
        PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({answer}) }});"""
    )
    visit(page, guest, "/inbox/")
    for subscriptions in (1, 0):
        with page.expect_response("**/inbox/push/"):
            page.tap("#notify")
        assert PushSubscription.objects.filter(player=guest.player).count() == subscriptions
