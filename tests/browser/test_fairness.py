"""The browser's own check of a deal, against an honest server and against one that cheats."""

from functools import partial

import pytest
from playwright.sync_api import expect

from games.play import services, shuffles, turns
from games.play.models import Hand
from games.rules.deals import Shuffle, new_secret
from tests.browser.pages import (
    PHONE,
    check_page,
    check_table,
    expect_in_view,
    expect_swap,
    expect_table,
    open_table,
    quick_play,
    version,
    visit,
)
from tests.clubs.family import Family
from tests.harness.servers import wait_until
from tests.visitors import QUICK_WIN, bot_move, state_at


def expect_verdict(page, verdict):
    expect(page.locator("#checked")).to_have_attribute("data-verdict", verdict)


def finish(*pages):
    """Behind the pages' backs, which is quicker."""
    wait_until(lambda: state_at(pages[0].url).in_play)  # A press to deal may be on its way.
    play_hand(state_at(pages[0].url))
    for page in pages:
        page.reload()


def play_hand(table_state):
    slug = table_state.table.slug
    while table_state.in_play:
        move = partial(
            turns.move, version=table_state.table.version, notation=bot_move(f"/tables/{slug}")
        )
        table_state = services.act(slug, table_state.mover.player_id, move).table_state


def next_hand(page):
    before = version(page)
    page.click("#next-hand")
    expect_swap(page, before)


def test_each_hand_gets_its_tick_with_no_tap_and_so_does_its_replay(new_page, real_shuffles):
    page, stranger = new_page(PHONE), new_page()
    quick_play(page)
    finish(page)
    expect_verdict(page, "fair")
    page.click(".cut-yourself")
    page.fill("#cut-next-text", "my own")
    check_page(page)
    page.get_by_role("button", name="Done").click()
    next_hand(page)
    finish(page)
    expect_verdict(page, "fair")
    first, second = Hand.objects.order_by("pk")
    assert (len(first.shuffle["cuts"][0]), second.shuffle["cuts"]) == (32, ["my own"])
    for reader, verdict in ((page, "fair"), (stranger, "unseen")):
        reader.goto(first.get_absolute_url())
        expect_verdict(reader, verdict)


def test_those_who_come_by_a_clubs_link_cut_and_get_their_ticks(new_page, real_shuffles):
    family, pages = Family(), [new_page(PHONE), new_page(PHONE)]
    with pages[0].expect_response("**/cut/"):
        visit(pages[0], family.owner, family.owner.url)
    pages[1].goto(family.club.link)
    with pages[1].expect_response("**/cut/"):
        pages[1].tap("#sit button")
    expect(pages[0].locator("#status")).to_contain_text("Everyone is here")
    pages[0].tap("#start")
    expect(pages[1].locator("#hand .card")).to_have_count(10)
    finish(*pages)
    for page in pages:
        expect_verdict(page, "fair")
    assert len(Hand.objects.get().shuffle["cuts"]) == 2


def another_secret(shuffle):
    return shuffle | {"secret": new_secret()}


def a_cut_of_its_own(shuffle):
    return shuffle | {"cuts": [*shuffle["cuts"], "chosen"]}


def another_cut(shuffle):
    return shuffle | {"cuts": ["chosen"]}


@pytest.mark.parametrize("cheat", [another_secret, a_cut_of_its_own, another_cut, None])
def test_a_server_that_chooses_the_deck_fails_loudly(new_page, decks, monkeypatch, cheat):
    """Its record agrees with itself, except for the last, which only stacks the deck."""

    def shuffle(table_state, players):
        _, honest = shuffles.shuffle(table_state, players)
        if not cheat:
            return QUICK_WIN, honest
        told = cheat(honest)
        return Shuffle(told["secret"], tuple(told["cuts"])).deck(table_state.match.rules, 2), told

    monkeypatch.setattr("games.play.hands.shuffle", shuffle)
    page = new_page(PHONE)
    quick_play(page)
    finish(page)
    expect(page.locator("#checked[role=alert]")).to_contain_text("FAILED")
    expect_in_view(page, "#checked")
    check_table(page)


def test_a_deck_with_no_shuffle_is_still_checked_by_its_fingerprint(new_page, decks):
    decks.append(QUICK_WIN)
    page = new_page()
    quick_play(page)
    page.evaluate("localStorage.removeItem('cuts')")  # as for a hand from before there were cuts
    finish(page)
    expect_verdict(page, "unchanged")
    Hand.objects.update(deck=" ".join((*QUICK_WIN[:-2], *QUICK_WIN[:-3:-1])))
    page.reload()
    expect_verdict(page, "failed")


def test_a_doubter_types_a_cut_without_scripts(new_page, real_shuffles):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto("/new/?rules=gin")
    page.click(".cut-yourself")
    page.fill("[name=cut]", "no scripts")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Open the table").click()
    expect_table(page)
    assert Hand.objects.get().shuffle["cuts"] == ["no scripts"]


def test_both_friends_get_a_tick(new_page, real_shuffles):
    host, guest = new_page(PHONE), new_page(PHONE)
    open_table(host, rules="gin", company="friends")
    guest.goto(host.url)
    guest.click("#sit button.primary")
    expect(host.locator("#start")).to_be_enabled()
    expect(host.locator("#seats")).to_contain_text(state_at(host.url).seats[1].player.name)
    host.click("#start")
    for _ in range(2):
        for page in (host, guest):
            expect(page.locator("#hand .card")).to_have_count(10)
        finish(host, guest)
        for page in (host, guest):
            expect_verdict(page, "fair")
        for page in (host, guest):
            page.click("#next-hand")


def test_both_players_of_a_quick_match_get_a_tick(new_page, real_shuffles):
    pages = new_page(PHONE), new_page(PHONE)
    for page in pages:
        page.goto("/")
        page.click("#quick-match button")
    for page in pages:
        expect(page.locator("#hand .card")).to_have_count(10)
    finish(*pages)
    for page in pages:
        expect_verdict(page, "fair")


def test_the_fairness_page_is_reached_from_home_and_fits_a_phone(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("link", name="Is it fair?").first.click()
    expect(page.locator("h1")).to_have_text("Is it fair?")
    check_page(page)
