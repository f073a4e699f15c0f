"""Which board opens, the tabs between boards, and a guest's first place."""

import pytest

from games.rules.rulesets import RULESETS
from leaderboard import ranking
from tests.leaderboard.moderating import win_daily
from tests.visitors import QUICK_WIN, SMALL_WIN, Visitor, member, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def current(page):
    return [words(tab) for tab in page.select("#boards [aria-current]:not(#circle-everyone)")]


def follow(visitor, page, selector):
    return soup(visitor.get(page.select_one(selector)["href"]))


def win_against_the_expert(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="arcade", opponent="expert")
    visitor.move("draw stock", "knock")


def place(visitor):
    return visitor.page(visitor.table.select_one("#place")["hx-get"])


def test_the_leaderboard_opens_on_the_first_board_with_players(visitor, decks):
    usual = ["Best hand", "Arcade Gin", "The House", "All time"]
    assert current(visitor.page("/leaderboard/")) == usual
    win_against_the_expert(visitor, decks)
    assert "Expert" in current(visitor.page("/leaderboard/"))
    assert current(visitor.page("/leaderboard/", period="all")) == usual
    win_daily(visitor)
    assert current(visitor.page("/leaderboard/")) == ["Daily Gin"]
    visitor.win(decks)
    assert current(visitor.page("/leaderboard/")) == usual


def test_every_game_has_a_tab_which_leads_to_a_board_with_players(visitor, decks):
    win_against_the_expert(visitor, decks)
    for rules in RULESETS.values():
        page = follow(visitor, visitor.page("/leaderboard/"), f"#rules-{rules.id}")
        assert current(page)[1] == rules.name
    assert follow(visitor, page, "#rules-arcade").select(".standings")


def test_an_old_address_opens_its_board_and_a_tab_keeps_the_rest_of_it(visitor):
    query = {"board": "matches", "rules": "classic", "players": 4, "opponent": "club"}
    page = visitor.page("/leaderboard/", **query, period="week", accounts="on")
    assert current(page) == ["Matches won", "Classic Rummy", "Regular", "4", "This week"]
    page = follow(visitor, page, "#period-today")
    assert current(page) == ["Matches won", "Classic Rummy", "Regular", "4", "Today"]
    assert page.select("#accounts[checked]")


def test_the_daily_board_steps_from_day_to_day(visitor):
    today = visitor.page("/leaderboard/", board="daily")
    assert not today.select("#day-after")
    before = follow(visitor, today, "#day-before")
    assert before.select_one("#day")["value"] == "2027-03-09"
    assert follow(visitor, before, "#day-after").select_one("#day")["value"] == "2027-03-10"


def test_the_next_page_is_of_the_board_that_opened(decks, visitor, monkeypatch):
    monkeypatch.setattr(ranking, "PAGE_SIZE", 1)
    for name in ("Ada", "Bea"):
        win_against_the_expert(member(name), decks)
    assert words(follow(visitor, visitor.page("/leaderboard/"), "#later-page").tbody.bdi) == "Bea"


def test_a_search_ignores_accents(visitor, decks):
    member("José").win(decks)
    assert [name for _, name, _ in visitor.board(q="jose")] == ["José"]


def test_a_guest_chooses_a_name_on_their_first_place_and_is_back_at_the_table(visitor, decks):
    form = place(visitor.win(decks, SMALL_WIN)).form
    assert visitor.page("/leaderboard/").find("a", string="Choose your name on the board")
    fields = {"next": form.select_one("[name=next]")["value"]}
    assert "a moderator" in visitor.post(form["action"], fields | {"name": "Admin"}).text
    assert visitor.post(form["action"], fields | {"name": "Asta"}).url == visitor.url
    assert [name for _, name, _ in visitor.board()] == ["Asta"]
    assert not place(visitor.win(decks)).form


def test_a_name_is_not_offered_at_every_win_or_to_an_account(decks):
    assert not place(Visitor().win(decks).win(decks, SMALL_WIN)).form
    assert not place(member("Nora").win(decks)).form
