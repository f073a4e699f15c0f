"""The Master moves outside requests."""

from dataclasses import replace
from datetime import timedelta

import pytest

from games.bots.roster import BOTS
from games.play import thinking
from games.play.models import Match
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS, bot_move, friends


@pytest.fixture
def meanwhile(monkeypatch):
    """Functions to call as the Master begins to think, one each time."""
    calls, master = [], BOTS["master"]

    def play(view):
        if calls:
            calls.pop(0)()
        return master.play(view)

    strategies = dict.fromkeys(master.strategies, play)
    monkeypatch.setitem(BOTS, "master", replace(master, strategies=strategies))
    return calls


def take_a_turn(visitor):
    visitor.move("draw stock")
    visitor.move(bot_move(visitor.url))


@pytest.fixture
def waiting(visitor, meanwhile):
    visitor.start("/new/", rules="arcade", opponent="master")
    meanwhile.append(lambda: pytest.fail("The Master thought in a request."))
    take_a_turn(visitor)
    visitor.look()
    meanwhile.clear()
    return visitor


def test_the_players_move_is_answered_first_and_the_masters_follows(waiting):
    assert (waiting.phase, waiting.text(".prompt")) == ("waiting", "Master is thinking.")
    assert waiting.table.select_one("noscript meta[http-equiv=refresh]")
    assert waiting.act("move", move="draw stock") and waiting.refusal == "It isn't your turn."
    expected = bot_move(waiting.url, "master")
    thinking.play_waiting()
    waiting.look()
    assert (waiting.phase, str(waiting.now.cards.log[2].move)) == ("draw", expected)
    assert not waiting.table.select("[data-thinking], noscript meta")


def test_a_crash_in_mid_thought_loses_nothing(waiting, meanwhile):
    def crash():
        raise SystemExit

    meanwhile += [lambda: None, crash]  # after the draw is chosen, and before the discard
    with pytest.raises(SystemExit):
        thinking.play_waiting()
    assert len(waiting.now.cards.log) == 2
    thinking.play_waiting()
    assert len(waiting.now.cards.log) == 4


def test_a_turn_that_another_machine_played_first_is_not_played_twice(waiting, meanwhile):
    meanwhile.append(thinking.play_waiting)
    thinking.play_waiting()
    assert len(waiting.now.cards.log) == 4


def test_a_player_may_go_while_the_master_thinks(waiting, meanwhile):
    meanwhile.append(lambda: waiting.post(f"{waiting.url}leave/"))
    thinking.play_waiting()
    assert len(waiting.now.cards.log) == 2
    assert not Match.objects.filter(thinking_since__isnull=False)


def test_or_be_deleted(waiting, meanwhile):
    meanwhile.append(waiting.player.delete)
    thinking.play_waiting()
    assert not Match.objects.exists()


def test_the_master_has_no_clock_and_the_expert_moves_for_one_who_is_late(db, clock, meanwhile):
    (host,) = friends(1, opponent="master")
    meanwhile.append(lambda: pytest.fail("The Master thought in a request."))
    clock.shift(timedelta(seconds=31))
    host.look()
    assert (len(host.now.cards.log), host.now.match.deadline) == (2, None)
    clock.shift(timedelta(seconds=90))
    host.look()
    meanwhile.clear()
    thinking.play_waiting()
    host.look()
    assert float(host.table.select_one(".clock")["data-seconds"]) > 28


def test_the_master_keeps_a_seat_until_its_player_is_back(db, meanwhile):
    host, guest = friends(opponent="master")
    take_a_turn(host)
    guest.post(f"{guest.url}leave/")
    meanwhile.append(lambda: guest.act("sit"))
    thinking.play_waiting()
    assert (guest.phase, len(guest.now.cards.log)) == ("draw", 2)
    guest.post(f"{guest.url}leave/")
    thinking.play_waiting()
    assert guest.now.hand.stand_in_moves == [2, 3]


def test_a_win_against_the_master_goes_on_its_own_board(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="arcade", opponent="master")
    visitor.move("draw stock", "knock")
    assert visitor.board(opponent="master") == [("1", visitor.player.name, QUICK_WIN_POINTS)]
