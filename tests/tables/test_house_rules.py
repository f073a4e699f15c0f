"""Choosing house rules, and where they show."""

import json

import pytest

from games.rules.options import as_text
from games.rules.rulesets import RULESETS
from leaderboard.models import Score
from tests.hands import HOUSE_TABLES, stacked, table_name
from tests.visitors import Visitor, friends, soup, words

KNOCK = stacked("3H 4H 5H 9C 9D 9S TS JS QS KC", "AS 2D 4C 6D 8S TC JH QC KH KD", then="2C")


def ticked(page):
    return {each["name"]: each["value"] for each in page.select("#new-table [type=radio][checked]")}


@pytest.mark.parametrize("table", HOUSE_TABLES, ids=table_name)
def test_each_house_rule_is_a_field_and_a_hand_under_it_is_played_and_replayed(visitor, table):
    rules, players = table
    fields = {name: as_text(value) for name, value in rules.options.items()}
    assert set(fields) < set(ticked(visitor.page("/new/")))
    visitor.start("/new/", rules=rules.id, players=players, **fields)
    assert visitor.table_state.match.rules == rules
    visitor.play_out()
    record = json.loads(visitor.get(f"{visitor.replay_url}record.jsonl").text)
    assert (record["format"], record["options"]) == (max(rules.record_format, 2), rules.options)
    assert rules.summary()[0] in words(visitor.page(visitor.replay_url, move=5).main)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_form_as_it_comes_plays_any_game_as_usual(visitor, rules):
    visitor.start("/new/", **ticked(visitor.page("/new/")) | {"rules": rules})
    match = visitor.table_state.match
    assert (match.options, match.target) == ({}, RULESETS[rules].targets[0])


def test_they_are_remembered_but_not_for_a_game_that_lacks_them(visitor):
    visitor.start("/new/", rules="classic", jokers=" TRUE ", fives="true")
    assert visitor.table_state.match.options == {"jokers": True}
    again = visitor.page("/new/")
    assert again.select_one("#house-rules").has_attr("open")
    assert (ticked(again)["jokers"], ticked(again)["fives"]) == ("true", "")
    visitor.start("/new/", **ticked(again) | {"rules": "gin"})
    assert visitor.table_state.match.options == {}
    assert ticked(visitor.page("/new/", rules="classic"))["jokers"] == ""


def test_a_value_that_no_game_has_is_named(visitor):
    answer = visitor.post("/new/", {"rules": "gin", "knock_limit": "7"})
    assert words(soup(answer).select_one(".error")).startswith("Knock limit:")


def test_they_show_before_anyone_sits_and_on_that_tables_rules_page(db):
    host, _ = friends(rules="gin", knock_limit=5, gin_bonus=20, target=50, public="on", start=False)
    line, stranger = "House rules: gin pays 20 · knock with 5 or less", Visitor()
    assert line in words(stranger.page("/lobby/").main)
    assert words(stranger.look(host.url).select_one(".house-rules")) == line
    rules = words(stranger.page(stranger.table.select_one(".welcome a")["href"]).main)
    for sentence in ("5 deadwood or less", "theirs plus 20", "deadwood plus 26", "reaches 50"):
        assert sentence in rules
    host.act("start")
    assert host.text(".house-rules") == line


def test_a_win_under_house_rules_stays_off_the_boards(visitor, decks):
    decks.append(KNOCK)
    visitor.start("/new/", rules="gin", undercut_bonus=10)
    visitor.move("draw discard", "knock KC")
    assert visitor.text(".rail small") == "to 100, unranked"
    assert not Score.objects.exists()


def test_a_match_of_one_hand_ends_with_it_and_is_no_match_won_on_the_boards(visitor, decks):
    decks.append(KNOCK)
    visitor.start("/new/", rules="gin", hands=1)
    visitor.move("draw discard", "knock KC")
    assert visitor.text(".verdict") == "You win the match"
    assert not Score.objects.get().wins_match


@pytest.mark.parametrize("rules", RULESETS)
def test_a_rules_page_ignores_what_its_game_lacks(visitor, rules):
    page = visitor.page(f"/rules/{rules}/", cards="99", nonsense="1", target="7")
    assert not page.select("#this-table")
