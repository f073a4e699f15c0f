"""Gathering at a live table, leaving it and coming back."""

import json
from functools import partial

from django.db import connection

from games.play import seating
from games.play.models import Table
from games.play.table_state import Stage
from leaderboard.models import Score
from tests.racing import at_once
from tests.visitors import QUICK_LOSS, QUICK_WIN, Visitor, friends, member, words


def test_a_code_may_be_typed_in_any_case_with_or_without_spaces(db):
    [host] = friends(1, start=False)
    code = host.text("#code")
    for typed in (code, code.lower().replace(" ", ""), f" {'-'.join(code)} "):
        assert Visitor().get("/join/", {"code": typed}).url == host.url
    assert "No open table has that code" in Visitor().get("/join/", {"code": ""}).text


def test_only_a_public_table_is_in_the_lobby(db):
    [hidden], [listed] = friends(1, start=False), friends(1, start=False, public="on")
    lobby = Visitor().get("/lobby/").text
    assert listed.url in lobby
    assert hidden.url not in lobby


def test_two_people_reaching_for_the_last_seat_get_one_seat_and_one_message(transactional_db):
    [host] = friends(1, start=False)
    rivals = Visitor(), Visitor()
    for rival in rivals:
        rival.look(host.url)
    at_once(*(partial(rival.act, "sit") for rival in rivals))
    assert len(host.table_state.seats) == 2
    assert sorted(rival.refusal[:13] for rival in rivals) == ["", "The last seat"]


def test_only_the_host_starts_and_bots_fill_the_empty_seats(db):
    host, guest = friends(start=False, rules="classic", players=4)
    guest.act("start")
    assert guest.refusal == "Only the host can do that."
    host.act("add-bot")
    host.act("start")
    assert [seat.is_bot for seat in host.table_state.seats] == [False, False, True, True]


def test_a_removed_guest_cannot_sit_again_even_after_signing_up(db):
    host, guest = friends(start=False)
    host.act("remove", seat=1)
    guest.sign_up("Persistent")
    guest.act("sit")
    assert guest.refusal == "The host has removed you from this table."


def test_when_the_host_leaves_another_player_hosts_and_the_last_one_closes_the_table(db):
    host, guest = friends(start=False)
    host.post(f"{host.url}leave/")
    assert guest.look().select("#start")
    guest.post(f"{guest.url}leave/")
    assert guest.table_state.stage == Stage.CLOSED


def test_neither_the_other_player_nor_a_watcher_can_move_for_the_leader(db):
    host, guest = friends()
    watcher, stranger = member("Walt"), Visitor()
    refusals = {
        guest: "It isn't your turn.",
        watcher: "You are watching",
        stranger: "You are signed",
    }
    for other, sentence in refusals.items():
        other.look(host.url)
        other.act("move", move="draw stock")
        assert other.refusal.startswith(sentence)
    assert not host.table_state.cards.log


def test_a_bot_keeps_a_left_seat_until_its_player_takes_it_back(db):
    host, guest = friends()
    host.post(f"{host.url}leave/")
    guest.look()
    guest.act("stand-in", seat=0)
    assert guest.phase == "draw"
    host.look()
    host.act("sit")
    guest.look()
    guest.move("draw stock")
    guest.move(f"discard {guest.hand[-1]}")
    host.look()
    assert host.phase == "draw"


def test_the_next_hand_waits_for_everyone_and_a_rematch_keeps_the_seats(db, decks):
    decks.extend([QUICK_WIN, QUICK_LOSS])
    host, guest = friends()
    seats = [seat.player for seat in host.table_state.seats]
    host.move("draw stock", "knock")
    host.act("next")
    assert f"Waiting for {guest.player.name}" in host.text(".onward")
    guest.look()
    guest.act("next")
    guest.move("draw stock", "discard KD")
    host.look()
    host.move("draw stock", "knock")
    for person in (host, guest):
        person.look()
        assert person.text("#next-hand") == "Rematch"
        person.act("next")
    assert host.table_state.tally.scores == (0, 0)
    assert [seat.player for seat in host.table_state.seats] == seats


def test_results_go_on_profiles_head_to_head_and_not_on_the_boards(db, decks):
    decks.append(QUICK_WIN)
    host, guest = friends()
    host.move("draw stock", "knock")
    assert not Score.objects.exists()
    rival = guest.page(guest.player.get_absolute_url()).select("tbody tr")[-1]
    assert list(map(words, rival.select("th, td"))) == [host.player.name, "0–0", "0–1"]


def test_talk_is_set_phrases_limited_in_rate_and_can_be_muted(db):
    host, guest = friends()
    host.act("say", phrase="you fool")
    assert "isn't one of" in host.refusal
    host.act("say", phrase="luck")
    assert guest.look().q.text == "Good luck"
    assert not guest.act("mute", talk="off").q
    for _ in range(6):
        host.act("say", phrase="hello")
    assert "enough table talk" in host.refusal


def test_talk_does_not_make_the_movers_screen_stale(db):
    host, guest = friends()
    guest.act("say", phrase="hello")
    host.move("draw stock")
    assert host.phase == "discard"


def test_a_player_sits_at_ten_live_tables_at_most(visitor):
    for _ in range(seating.MAX_LIVE_TABLES):
        visitor.start("/new/", rules="gin", company="friends")
    refused = visitor.post("/new/", {"rules": "gin", "company": "friends"})
    assert (refused.status_code, seating.open_live_tables().count()) == (429, 10)


def test_postgresql_expects_few_tables_to_be_open(db):
    Table.objects.bulk_create(Table(code="" if number else "ABCDEF") for number in range(1000))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE play_table")
    [explained] = json.loads(seating.open_live_tables().explain(format="json"))
    assert explained["Plan"]["Plan Rows"] < 10
