"""Turn clocks, and tables that nobody attends."""

from datetime import timedelta

import pytest

from games.play import clocks, unattended
from games.play.table_state import Stage
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, bot_move, friends, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def take_turn(person):
    person.look()
    while person.phase in ("draw", "discard"):
        person.move(bot_move(person.url))


def test_when_the_clock_runs_out_a_bot_plays_that_turn_alone(clock):
    host, guest = friends()
    clock.shift(25)
    guest.look()
    assert guest.phase == "waiting"
    clock.shift(6)
    guest.look()
    assert guest.phase == "draw"
    take_turn(guest)
    host.look()
    assert host.phase == "draw"


def test_a_player_is_told_that_a_bot_took_the_turn_until_they_move_again(clock):
    host, guest = friends()
    clock.shift(31)
    assert words(host.look().select_one(".told")).startswith("Your time ran out. A bot ")
    assert words(guest.look().select_one(".told")).startswith(f"For {host.player.name}, a bot ")
    take_turn(guest)
    assert words(host.look().select_one(".told")).startswith("A bot played your last turn.")
    host.move("draw stock")
    assert host.text(".told").startswith("You drew")


def test_a_look_keeps_a_player_present_for_one_write_and_no_lock(clock, django_assert_num_queries):
    host, _ = friends(clock=0)
    clock.shift(40)
    with django_assert_num_queries(5) as made:
        host.get(host.url, headers={"HX-Request": "true"})
    assert not any("FOR NO KEY" in query["sql"] for query in made)
    clock.shift(70)
    host.look()
    assert [seat.presence for seat in host.table_state.seats] == ["connected", "gone"]


def test_a_move_that_comes_too_late_is_refused(clock):
    host, _ = friends()
    clock.shift(31)
    host.act("move", move="draw discard")
    assert (host.phase, host.table_state.cards.turns) == ("waiting", 1)
    assert "moved on" in host.refusal


def test_after_three_in_a_row_a_bot_keeps_the_seat(clock):
    host, guest = friends()
    for _ in range(3):
        assert not host.table_state.seats[0].away
        clock.shift(31)
        take_turn(guest)
    assert host.look().select_one("#sit").button.text == "Take your seat back"


def test_a_move_of_ones_own_clears_the_count(clock):
    host, guest = friends()
    clock.shift(31)
    take_turn(guest)
    take_turn(host)
    assert host.table_state.seats[0].timeouts == 0


def test_the_next_hand_is_dealt_after_the_clock(clock, decks):
    decks.append(QUICK_WIN)
    host, _ = friends()
    host.move("draw stock", "knock")
    clock.shift(31)
    host.look()
    assert host.table_state.hand.number == 2


def test_a_restart_costs_nobody_their_turn(clock):
    host, _ = friends()
    clock.shift(600)
    clocks.give_time_back(timedelta(seconds=600))
    host.look()
    assert (host.phase, host.table_state.cards.log) == ("draw", ())


def test_housekeeping_enforces_a_clock_that_no_browser_asks_about(clock):
    host, _ = friends()
    clock.shift(40)
    run_jobs("deadlines")
    assert host.table_state.cards.turns == 1


def test_with_nobody_there_the_table_pauses_and_is_later_closed(clock):
    host, _ = friends()
    clock.shift(200)
    run_jobs("deadlines")
    assert (host.table_state.match.deadline, host.table_state.cards.log) == (None, ())
    clock.shift(unattended.CLOSE_AFTER.total_seconds() + 1)
    run_jobs("deadlines")
    assert host.table_state.stage == Stage.CLOSED


def test_with_no_clock_a_bot_may_stand_in_only_for_someone_long_gone(clock):
    _, guest = friends(clock=0)
    guest.act("stand-in", seat=0)
    assert "gone a while" in guest.refusal
    clock.shift(200)
    guest.act("stand-in", seat=0)
    assert guest.phase == "draw"


def test_a_host_who_closed_the_tab_is_succeeded(clock):
    _, guest = friends(start=False)
    clock.shift(200)
    assert guest.look().select("#start")
