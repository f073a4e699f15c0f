"""A stored match: who is credited, how it ends, and what may follow it."""

import json
import logging

import pytest

from games.play import services
from games.play.audit import fault_in_match
from games.play.models import Hand, Match, Move, Table
from games.play.signals import hand_finished
from games.rules import moves
from tests.visitors import QUICK_LOSS, QUICK_WIN, bot_move, friends, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def figures(person):
    profile = person.page(person.player.get_absolute_url())
    return {words(each.dt): words(each.dd) for each in profile.select("dl.figures > div")}


def results(person):
    return [each.result for each in person.table_state.participants]


def finished(decks):
    """Two people, whose match the host has just won."""
    decks.extend([QUICK_WIN, QUICK_LOSS])
    host, guest = friends(clock=0)
    host.move("draw stock", "knock")
    for person in (host, guest):
        person.look()
        person.act("next")
    guest.move("draw stock", "discard KD")
    host.look()
    host.move("draw stock", "knock")
    guest.look()
    return host, guest


def test_what_a_bot_wins_in_a_left_seat_is_nobodys_and_the_match_counts_as_left(decks):
    decks.extend([QUICK_WIN, QUICK_LOSS])
    host, guest = friends()
    host.post(f"{host.url}leave/")
    guest.look()
    guest.act("stand-in", seat=0)
    guest.act("next")
    guest.move("draw stock", "discard KD")
    assert (guest.table_state.match.winner, results(guest)) == (0, ["left", "lost"])
    assert guest.text("#status .last-hand").startswith("A bot knocks")
    wanted = {"Matches won": "0 of 1", "Matches abandoned": "1", "Hands": "0"}
    assert figures(host).items() >= wanted.items()
    assert "Head to head" not in host.get(host.player.get_absolute_url()).text
    assert fault_in_match(guest.table_state.match) == ""


def test_a_rematch_is_a_new_row_and_the_last_keeps_its_result(decks):
    host, guest = finished(decks)
    for person in (host, guest):
        person.act("next")
    first, second = Match.objects.order_by("pk")
    assert (first.ending, first.winner, first.totals) == ("played out", 0, [68 + 65, 0])
    assert (second.current, second.totals, second.hands.count()) == (True, [0, 0], 1)
    assert figures(host)["Matches won"] == "1 of 1"


def test_leaving_after_an_offer_of_a_rematch_deals_nothing(decks):
    host, guest = finished(decks)
    host.act("next")
    guest.post(f"{guest.url}leave/")
    assert "A rematch needs" in words(host.look().select_one(".onward"))
    assert (Match.objects.count(), figures(guest)["Matches won"]) == (1, "0 of 1")
    host.act("reopen")
    assert host.table.select("#start")


@pytest.mark.parametrize("socket_closes", [True, False])
def test_an_offer_lapses_when_its_maker_goes(decks, clock, socket_closes):
    host, guest = finished(decks)
    host.act("next")
    if socket_closes:
        services.disconnect(host.table_state.table.slug, host.player.pk)
    else:
        clock.shift(600)
    guest.act("next")
    assert Match.objects.count() == 1
    host.look()
    host.act("next")
    assert Match.objects.count() == 2


def test_resigning_loses_the_match_and_keeps_the_unfinished_deck_secret():
    host, guest = friends()
    assert host.table.select("form#resign")
    for _ in range(2):
        host.act("resign")
    assert (host.table_state.match.ending, results(host)) == ("resigned", ["resigned", "won"])
    assert words(guest.look().select_one(".last-hand")) == f"{host.player.name} resigned"
    assert not guest.table.select("#deck, #resign")
    assert fault_in_match(host.table_state.match) == ""


def test_at_three_seats_the_others_play_on_and_the_resigner_comes_last():
    first, second, third = friends(3, rules="classic", players=3)
    first.act("resign")
    assert first.act("sit") and first.refusal == "You have given this match up."
    second.look()
    assert second.phase == "draw"
    second.act("resign")
    assert [each.place for each in third.table_state.participants] == [2, 2, 1]


def test_a_resignation_sent_late_does_not_end_the_rematch(decks):
    host, guest = finished(decks)
    earlier = host.table_state.match.pk
    for person in (host, guest):
        person.act("next")
    host.act("resign", match=earlier)
    assert host.table_state.in_play


def test_a_match_against_the_computer_cannot_be_resigned(visitor):
    assert not visitor.start().select("#resign")
    visitor.act("resign")
    assert visitor.refusal == "Only a match between people can be resigned."


def test_a_repeated_add_bot_or_say_acts_once():
    [host] = friends(1, start=False, rules="classic", players=4)
    for action, form in (("add-bot", {}), ("say", {"phrase": "luck"})):
        seen = host.version
        host.act(action, version=seen, **form)
        after_one = host.version
        host.act(action, version=seen, **form)
        assert host.version == after_one
    assert len(host.table_state.seats) == 2


def test_remove_acts_only_on_whom_the_page_showed_and_they_are_told():
    host, first = friends(start=False)
    seen = host.version
    first.post(f"{first.url}leave/")
    [second] = friends(1, start=False)
    second.look(host.url)
    second.act("sit")
    host.act("remove", seat=1, version=seen)
    assert len(host.table_state.seats) == 2
    host.act("remove", seat=1)
    assert words(second.look().select_one(".table-notice")).startswith("The host has removed you")


def test_a_failing_bot_is_logged_and_costs_the_player_nothing(visitor, monkeypatch, caplog):
    monkeypatch.setattr("games.bots.house.play", lambda view: moves.PASS)
    visitor.start()
    visitor.move("draw stock")
    with caplog.at_level(logging.ERROR):
        visitor.move(f"discard {visitor.hand[-1]}")
    assert (visitor.phase, Move.objects.count()) == ("draw", 4)
    assert "The bot house failed" in caplog.text


def test_a_finished_hand_is_announced_only_once_all_of_it_is_saved(visitor, decks):
    seen = []

    def listen(hand, **kwargs):
        stored = Hand.objects.get()
        seen.append(
            (stored.record().final_state().result, stored.match.totals, Table.objects.get().version)
        )

    hand_finished.connect(listen)
    visitor.win(decks)
    hand_finished.disconnect(listen)
    assert seen == [(visitor.table_state.cards.result, [68, 0], int(visitor.version))]


def test_a_refusal_has_a_code_in_a_header(visitor):
    visitor.start()
    form, swap = {"move": "knock", "version": visitor.version}, {"HX-Request": "true"}
    assert visitor.post(f"{visitor.url}move/", form, headers=swap)["Table-Refusal"] == "draw_first"


def test_a_hint_is_stored_as_a_claim_and_outlasts_a_reload(visitor):
    visitor.start("/new/", rules="classic", players=2)
    visitor.move(bot_move(visitor.url))
    assert visitor.post(f"{visitor.url}hint/", {"version": visitor.version}).url == visitor.url
    assert "The coach would" in words(visitor.look().select_one("#status"))
    assert visitor.table.select(".advised")
    assert " " not in json.dumps(visitor.table_state.seats[0].hint["claim"]["code"])
    visitor.play_out()
    visitor.act("next")
    assert "match unranked" in visitor.text("h1")


def test_a_player_sees_their_own_phrase_at_a_hands_end(decks):
    decks.append(QUICK_WIN)
    host, _ = friends()
    host.move("draw stock", "knock")
    assert host.act("say", phrase="thanks").q.text == "Thank you"


def test_the_offer_of_a_stand_in_reaches_a_page_that_only_polls(clock):
    _, guest = friends(clock=0)
    clock.shift(101)
    answer = guest.get(guest.url, {"seen": guest.version}, headers={"HX-Request": "true"})
    assert "Let a bot stand in" in answer.text
