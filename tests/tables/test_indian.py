"""What a table of Indian Rummy shows and asks, and its two kinds of match."""

import json

import pytest

from games.play.audit import fault_in_match
from games.play.models import Ending, MatchResult
from games.rules.records import parse_record, referee
from tests.hands import stacked
from tests.jobs import run_jobs
from tests.visitors import friends, words

NEARLY = "3H 4H 5H 9S JS QC QD QH 6C 6D 6H 6S KD"
POOR = "AS 3D 4C 5S 7C 8D 9H 8H TD JH KH KS KS"


@pytest.fixture
def host(db, decks):
    decks.append(stacked(NEARLY, POOR, then="7S 2S", last="2D", rules="indian"))
    return friends(rules="indian", players=2)[0]


def groups(visitor):
    found = {}
    for card in visitor.table.select("#hand [data-card]"):
        found.setdefault(card["data-group"], [words(card.em or card)]).append(card["data-card"])
    return [(label, " ".join(cards)) for label, *cards in found.values()]


def test_the_hand_comes_in_labelled_groups_and_declare_says_what_is_missing(host):
    assert groups(host) == [
        ("pure sequence", "3H 4H 5H 6H"),
        ("set", "6C 6D 6S"),
        ("set", "QC QD QH"),
        ("not yet", "KD 9S JS"),
    ]
    assert host.text("#cut > :last-child") == "Wild: 2"
    assert host.text("#declare") == "Declare only 1 sequence"
    assert host.table.select_one("#declare").has_attr("disabled")
    assert host.text("#drop") == "Drop costs 20"


def test_a_wild_card_is_marked_and_lights_declare(host):
    host.move("draw stock")
    assert [card["data-card"] for card in host.table.select("#hand .wild")] == ["2S"]
    host.move(host.table.select_one("#declare:not([disabled])")["value"])
    assert host.text("#status h2") == "You declare for 40"
    assert "Never drew, so half of 80: 40" in host.text(".showdown")
    assert host.texts(".sheet tfoot td") == ["40", "−40"]


def test_a_players_own_groups_last_and_a_new_card_joins_none_of_them(host):
    host.act("arrange", groups=host.table.select_one("#group")["value"], card=["9S", "JS"])
    made = groups(host)
    assert made[0] == ("not yet", "9S JS")
    host.move("draw stock")
    assert groups(host) == [*made, ("not yet", "2S")]
    host.act("arrange", groups=host.table.select_one("#group")["value"], card=["9S", "2S", "JS"])
    assert groups(host)[0] == ("sequence", "9S 2S JS")


def test_grouping_no_card_says_so(host):
    host.act("arrange", groups=host.table.select_one("#group")["value"])
    assert host.refusal == "Select the cards to group first."


def play_hand(people, winner):
    """All but the winner drop, and the first seat pays for a draw as well."""
    while (table_state := people[0].table_state).in_play:
        mover = people[table_state.mover.number]
        mover.look()
        drawn = table_state.cards.to_move in table_state.cards.has_drawn
        if mover is people[winner] or (mover is people[0] and not drawn):
            mover.move("draw stock", f"discard {table_state.cards.stock[0]}")
        else:
            mover.move("drop")
    for person in people:
        person.look()


def go_on(*people):
    for person in people:
        person.act("next")


@pytest.fixture
def pool(db):
    """Three people, of whom the first has just gone out at 120."""
    people = friends(3, rules="indian", players=3, deals="pool", clock=0)
    for winner in (1, 2, 1):
        if people[0].phase == "over":
            go_on(*people)
        play_hand(people, winner)
    return people


def test_whoever_is_out_of_a_pool_is_neither_dealt_in_nor_waited_for(pool):
    out, second, third = pool
    assert out.text(".verdict") == "You are out of the match"
    assert out.texts(".sheet tbody tr:last-child td") == ["40, out", "–", "20"]
    go_on(second, third)
    out.look()
    assert (out.hand, out.table.select("#resign, #seat-0")) == ([], [])
    assert len(second.look().select("#hand [data-card]")) == 13
    out.post(f"{out.url}leave/")
    assert out.table_state.participants[0].result == MatchResult.LOST


def test_a_pool_hand_between_those_left_has_a_true_record_replay_and_review(pool):
    out, second, third = pool
    go_on(second, third)
    play_hand(pool, 2)
    assert third.text("#status h2") == "You win the hand"
    line = out.get(f"{out.replay_url}record.jsonl").text
    record = json.loads(line)
    assert record["names"] == [second.player.name, third.player.name]
    assert record["result"] == referee(parse_record(line))
    assert record["result"]["scores"] == [-20, 20]
    third.post(f"{third.replay_url}review/")
    run_jobs("reviews")
    assert third.page(third.replay_url).select("#review")
    assert not out.page(out.replay_url).select("#review")
    assert out.post(f"{out.replay_url}review/").status_code == 403


def test_the_last_one_in_wins_the_pool(pool):
    _, second, third = pool
    while not second.table_state.match.ending:
        go_on(second, third)
        play_hand(pool, 2)
    assert [each.place for each in third.table_state.participants] == [3, 2, 1]
    assert third.text(".verdict") == "You win the match"
    assert fault_in_match(third.table_state.match) == ""


def test_a_pool_ends_when_only_bots_are_left_in_it(visitor, monkeypatch):
    monkeypatch.setattr("games.rules.indian.state.FIRST_DROP", 101)
    visitor.start("/new/", rules="indian", players=3, deals="pool")
    visitor.move("drop")
    match = visitor.table_state.match
    assert (match.ending, match.winner, fault_in_match(match)) == (Ending.PEOPLE_OUT, None, "")
    assert visitor.text("#next-hand") == "Play again"


def test_a_profile_gives_what_the_player_paid_and_not_what_the_winner_got(pool):
    out = pool[0]
    results = out.page(out.player.get_absolute_url()).select(".result")
    assert [words(each) for each in results] == ["Scored −40"] * 3


def test_a_drop_that_would_end_a_pool_says_so(db):
    people = friends(rules="indian", players=2, deals="pool")
    warned = []
    while not people[0].table_state.match.ending:
        people[1].look()
        while (mover := people[people[0].table_state.mover.number]) is people[0]:
            mover.look()
            mover.move("draw stock", f"discard {mover.table_state.cards.stock[0]}")
        mover.look()
        warned.append("ends your match" in mover.text("#drop"))
        mover.move("drop")
        for each in people * (not mover.table_state.match.ending):
            each.look()
            each.act("next")
    assert warned == [False] * 5 + [True]


def test_a_single_deal_is_a_whole_match(db):
    host, _ = friends(rules="indian", players=2, deals=1)
    host.move("drop")
    assert host.table_state.match.winner == 1
    assert fault_in_match(host.table_state.match) == ""


@pytest.mark.parametrize(("deals", "drops"), [("pool", 2), ("pool201", 3)])
def test_a_pool_ends_at_its_own_limit(visitor, monkeypatch, deals, drops):
    monkeypatch.setattr("games.rules.indian.state.FIRST_DROP", 100)
    people = friends(rules="indian", players=2, deals=deals)
    while not (table_state := people[0].table_state).match.ending:
        mover = people[table_state.mover.number if table_state.in_play else 0]
        mover.look()
        if not table_state.in_play:
            go_on(*people)
        elif table_state.cards.turns == 0 and mover is people[1]:
            mover.move("draw stock", f"discard {table_state.cards.stock[0]}")
        else:
            mover.move("drop")
    assert table_state.match.hands.count() == drops
