"""People at one table, each in a browser context of their own."""

import json
import re
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from games.play.models import Hand, Match
from games.rules.cards import card_name
from tests.browser.pages import (
    PHONE,
    card,
    check_page,
    check_table,
    expect_in_view,
    expect_phase,
    held,
    make_move,
    open_table,
)
from tests.hands import stacked
from tests.visitors import bot_move, state_at

# The leader takes the upcard and knocks with the king, for 66.
GIN = stacked("3H 4H 5H 9C 9D 9S TS JS QS KD", "AS 2D 4C 6D 8S TC JH QC KH 7D", then="2C 5S")


class Ears:
    """Everything that one browser receives."""

    def __init__(self, page):
        self.frames, self.bodies = [], []
        page.on("requestfinished", self._note)
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f)))
        page.reload()  # so that its socket is heard from the start

    def _note(self, request):
        response = request.response()
        if response.status == 200 and "/static/" not in request.url:
            self.bodies.append(response.text())

    def check_never_heard_secrets(self, seat):
        """In play, no card that was not the seat's own or face up. After it, no early deck."""
        messages = [json.loads(frame) for frame in self.frames]
        assert all(message.keys() <= {"version", "table"} for message in messages)
        pushed = [message["table"] for message in messages if "table" in message]
        assert bool(pushed) == (seat is not None)
        self.bodies += pushed
        in_play = [body for body in self.bodies if 'id="moves"' in body]
        assert self.frames
        assert in_play
        for body in self.bodies:
            if 'data-phase="over"' in body:
                continue
            known = set()
            if body in in_play:
                hand = Hand.objects.get(number=re.search(r'data-hand="(\d+)"', body)[1])
                latest = json.loads(re.search(r'data-log="(.*?)"', body)[1].replace("&quot;", '"'))
                assert hand.salt not in body
                for state in list(hand.record().states())[: latest[-1][0] + 2 if latest else 1]:
                    known |= {*state.pile, *(() if seat is None else state.hands[seat])}
                    known |= {name for event in state.log for name in event.move.cards}
            text = re.sub(r'id="(menu-)?code">.*|<h1>.*|<svg.*|value="\w{64}"', "", body)
            assert set(re.findall(r"\b[A2-9TJQK][CDHS]\b", text)) <= known
            assert set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", text)) <= {
                card_name(name) for name in known
            }


def join(page, url):
    page.goto(url)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator(".welcome h2")).to_have_text("You have a seat")
    page.wait_for_load_state()


def start(host, *guests):
    expect(host.locator(".presence.connected")).to_have_count(1 + len(guests))
    host.get_by_role("button", name="Start").click()
    for page in (host, *guests):
        expect(page.locator("#hand")).to_be_visible()


def pair(new_page, guest=None, **choices):
    host, guest = new_page(), guest or new_page()
    open_table(host, rules="gin", company="friends", **choices)
    join(guest, host.url)
    start(host, guest)
    return host, guest


def play_together(pages):
    while not (table_state := state_at(pages[0].url)).cards.result:
        mover = pages[table_state.cards.to_move]
        expect(mover.locator("#table")).to_have_attribute(
            "data-version", str(table_state.table.version)
        )
        make_move(mover, bot_move(mover.url))
    for page in pages:
        expect_phase(page, "over")


def test_two_people_meet_by_code_finish_a_gin_match_and_play_again(new_page, decks):
    decks.extend([GIN] * 3)
    host, guest = new_page(), new_page(PHONE)
    open_table(host, rules="gin", company="friends")
    check_page(host)
    guest.goto("/lobby/")
    guest.get_by_label("Have a code").fill(host.inner_text("#code").lower())
    guest.get_by_role("button", name="Join").click()
    join(guest, guest.url)
    ears = [Ears(host), Ears(guest)]
    start(host, guest)
    expect(host).to_have_title(re.compile("^Your turn"))
    expect(guest).not_to_have_title(re.compile("^Your turn"))
    check_table(guest)

    for leader in (host, guest, host):
        make_move(leader, "draw discard")
        make_move(leader, "knock KD")
        if state_at(host.url).match.ending:
            break
        host.click("#next-hand")
        expect(host.locator(".onward")).to_contain_text("Waiting for")
        guest.click("#next-hand")
        for page in (host, guest):
            expect(page.locator("#moves")).to_be_visible()
    expect(host.locator(".verdict")).to_have_text("You win the match")
    expect(guest.locator(".verdict")).to_contain_text("wins the match")
    check_table(guest)
    for page in (host, guest):
        page.get_by_role("button", name="Rematch").click()
    expect(guest.locator(".score")).to_have_text(["Score 0", "Score 0"])
    for seat, heard in enumerate(ears):
        heard.check_never_heard_secrets(seat)


def test_three_people_from_the_lobby_and_a_bot_play_classic_before_a_watcher(new_page, decks):
    hands = ("3H 4H 5H 9C 9D 9S KD", "2S 3S 4S 5S JD 8C QH", "7C 7D 7H 2D TS AC KS")
    decks.append(stacked(*hands, "TC JC QC 4D 6S AH 8D", then="QD KH 4C 2C TH 6H"))
    host, second, third, watcher = (new_page() for _ in range(4))
    second.goto("/lobby/")
    open_table(host, rules="classic", players=4, company="friends", public="on")
    expect(second.locator(".lobby")).to_contain_text("1 of 4 seats")
    check_page(second)
    second.get_by_role("button", name="Sit down").click()
    expect(second.locator(".welcome h2")).to_have_text("You have a seat")
    join(third, host.url)
    watcher.goto(host.url)
    ears = {0: Ears(host), 1: Ears(second), 2: Ears(third), None: Ears(watcher)}
    start(host, second, third)
    expect(watcher.locator(".watching")).to_be_visible()
    check_table(watcher)

    play_together([host, second, third])
    expect(watcher.locator("#status h2")).to_contain_text("goes out")
    for seat, heard in ears.items():
        heard.check_never_heard_secrets(seat)


def test_a_watcher_on_a_phone_sees_both_players_and_the_piles(new_page):
    host, _ = pair(new_page)
    watcher = new_page(PHONE)
    watcher.goto(host.url)
    check_table(watcher)
    expect_in_view(watcher, ".tag, .pile")


def test_an_update_leaves_the_selection_scroll_and_focus_alone(new_page, decks):
    decks.append(GIN)
    host, guest = pair(new_page, new_page(PHONE))
    guest.tap("#rows")
    expect(guest.locator(".rack[data-more-right]")).to_be_visible()
    card(guest, "KH").locator("input").press("Space")
    scrolled = guest.eval_on_selector("#hand", "row => row.scrollLeft")
    assert scrolled
    host.get_by_role("button", name="Table talk").click()
    host.click("#phrases-open")
    host.get_by_role("button", name="Good luck").click()
    expect(guest.locator(".says")).to_have_text("Good luck")
    expect(host.locator("#talk")).to_be_hidden()
    make_move(host, "pass")
    expect_phase(guest, "draw")
    expect(guest.locator("#hand :checked")).to_have_value("KH")
    expect(guest.locator("#hand :checked")).to_be_focused()
    assert guest.eval_on_selector("#hand", "row => row.scrollLeft") == scrolled


def test_someone_who_goes_offline_in_mid_turn_comes_back_to_the_right_table(new_page, decks):
    decks.append(GIN)
    host, guest = pair(new_page, clock=30)
    make_move(host, "pass")
    expect_phase(guest, "draw")
    make_move(guest, "draw discard")
    guest.context.set_offline(True)
    Match.objects.update(deadline=timezone.now() + timedelta(seconds=1))
    host.reload()  # to see the shortened clock, which then runs out
    expect_phase(host, "draw")
    make_move(host, "draw stock")
    expect(guest.locator("#hand .card")).to_have_count(11)

    guest.context.set_offline(False)
    expect(guest.locator("#status")).to_contain_text("drew from the stock. Waiting for")
    assert sorted(held(guest)) == sorted(state_at(host.url).cards.hands[1])


def test_with_its_socket_blocked_a_browser_plays_on_by_polling(new_page, decks):
    decks.append(GIN)
    blocked = new_page()
    blocked.add_init_script("window.WebSocket = class extends EventTarget { close() {} }")
    host, guest = pair(new_page, blocked)
    make_move(host, "pass")
    expect_phase(guest, "draw")
    make_move(guest, "pass")
    expect_phase(host, "draw")


def test_resigning_asks_first_and_ends_the_match_for_both(new_page):
    host, guest = pair(new_page, new_page(PHONE))
    guest.tap("#menu-open")
    guest.locator("#menu").get_by_role("button", name="Resign").tap()
    check_page(guest)
    guest.get_by_role("button", name="Play on").tap()
    assert state_at(host.url).in_play
    guest.locator("#menu").get_by_role("button", name="Resign").tap()
    guest.tap("#resign-anyway")
    expect(guest.locator(".last-hand")).to_have_text("You resigned")
    expect(host.locator(".verdict")).to_have_text("You win the match")
    check_page(host)


def test_a_name_being_typed_outlasts_another_arrival(new_page):
    host, slow, quick = new_page(), new_page(PHONE), new_page()
    open_table(host, rules="classic", players=3, company="friends")
    slow.goto(host.url)
    check_page(slow)
    slow.fill("#sit-name", "Renée")
    join(quick, host.url)
    expect(slow.locator("#seats .name")).to_have_count(2)
    slow.get_by_role("button", name="Take a seat").tap()
    expect(host.locator("#seats .name").last).to_have_text("Renée")


def test_a_hidden_tab_that_asked_is_notified_and_the_screen_is_kept_awake(new_page, decks):
    decks.append(GIN)
    guest = new_page(service_workers="allow")
    guest.add_init_script(  # a headless shell has no notifications to grant
        """window.asked = [];
        Notification.requestPermission = async () =>
          Object.defineProperty(Notification, "permission", {value: "granted"}).permission;
        WakeLock.prototype.request = async (kind) => asked.push(kind) && null;
        ServiceWorkerRegistration.prototype.showNotification = (title) => asked.push(title);"""
    )
    host, _ = pair(new_page, guest)
    guest.click("#menu-open")
    guest.click("#notify")
    expect(guest.locator("#notify")).to_have_attribute("aria-pressed", "true")
    guest.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    make_move(host, "pass")
    expect(guest).to_have_title(re.compile("^Your turn"))
    guest.wait_for_function("() => asked.length == 2")
    assert guest.evaluate("asked") == ["screen", "Your turn"]
