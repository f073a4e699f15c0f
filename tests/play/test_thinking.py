"""The Master moves outside requests."""

from datetime import timedelta

import pytest
from django.utils import timezone
from procrastinate.contrib.django.models import ProcrastinateEvent, ProcrastinateJob

from games.bots.families import BOT_FAMILIES
from games.play import thinking
from games.play.models import Match
from rummysite.jobs.recovery import forget_old_failures
from rummysite.jobs.sweep import sweep
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS, bot_move, friends, words


@pytest.fixture
def meanwhile(monkeypatch):
    """Functions to call as the Master begins to think, one each time."""
    calls, master = [], BOT_FAMILIES["gin"].players["master"]

    def play(view):
        if calls:
            calls.pop(0)()
        return master(view)

    monkeypatch.setitem(BOT_FAMILIES["gin"].players, "master", play)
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
    run_jobs("bots")
    waiting.look()
    assert (waiting.phase, str(waiting.table_state.cards.log[2].move)) == ("draw", expected)
    assert not waiting.table.select("[data-thinking], noscript meta")


def test_a_crash_in_mid_thought_loses_nothing(waiting, meanwhile):
    def crash():
        raise SystemExit

    meanwhile += [lambda: None, crash]  # after the draw is chosen, and before the discard
    with pytest.raises(SystemExit):
        run_jobs("bots")
    assert len(waiting.table_state.cards.log) == 2
    run_jobs("bots")
    assert len(waiting.table_state.cards.log) == 4


def test_a_turn_that_another_machine_played_first_is_not_played_twice(waiting, meanwhile):
    meanwhile.append(lambda: thinking.play_turn(waiting.table_state.table.slug))
    run_jobs("bots")
    assert len(waiting.table_state.cards.log) == 4


def test_a_player_may_go_while_the_master_thinks(waiting, meanwhile):
    meanwhile.append(lambda: waiting.post(f"{waiting.url}leave/"))
    run_jobs("bots")
    assert len(waiting.table_state.cards.log) == 2
    assert not Match.objects.filter(thinking_since__isnull=False)


def test_a_player_may_be_deleted_while_the_master_thinks(waiting, meanwhile):
    meanwhile.append(waiting.player.delete)
    run_jobs("bots")
    assert not Match.objects.exists()


def test_the_master_has_no_clock_and_the_expert_moves_for_one_who_is_late(db, clock, meanwhile):
    (host,) = friends(1, opponent="master")
    meanwhile.append(lambda: pytest.fail("The Master thought in a request."))
    clock.shift(timedelta(seconds=31))
    host.look()
    assert (len(host.table_state.cards.log), host.table_state.match.deadline) == (2, None)
    clock.shift(timedelta(seconds=90))
    host.look()
    meanwhile.clear()
    run_jobs("bots")
    host.look()
    assert float(host.table.select_one(".clock")["data-seconds"]) > 28


def test_the_master_keeps_a_seat_until_its_player_is_back(db, meanwhile):
    host, guest = friends(opponent="master")
    take_a_turn(host)
    guest.post(f"{guest.url}leave/")
    host.look()
    host.act("stand-in", seat=1)
    meanwhile.append(lambda: guest.act("sit"))
    run_jobs("bots")
    assert (guest.phase, len(guest.table_state.cards.log)) == ("draw", 2)
    guest.post(f"{guest.url}leave/")
    host.look()
    host.act("stand-in", seat=1)
    run_jobs("bots")
    assert guest.table_state.hand.stand_in_moves == [2, 3]


def test_a_win_against_the_master_goes_on_its_own_board(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="arcade", opponent="master")
    visitor.move("draw stock", "knock")
    assert visitor.board(opponent="master") == [("1", visitor.player.name, QUICK_WIN_POINTS)]


def test_a_turn_that_was_set_aside_is_owned_up_to_and_tried_again_after_a_day(clock, waiting):
    ProcrastinateJob.objects.update(status="failed")
    clock.shift(60)
    sweep()
    run_jobs("bots")
    assert "could not make its move" in words(waiting.look())
    ProcrastinateEvent.objects.update(at=timezone.now() - timedelta(hours=25))
    forget_old_failures()
    sweep()
    run_jobs("bots")
    assert "could not" not in words(waiting.look()) and waiting.phase == "draw"
