"""What friends may do with their time."""

from datetime import timedelta

import pytest

from games.play import clocks, pausing
from games.play.models import Match
from tests.inbox.reading import banner, inbox_of
from tests.jobs import run_jobs
from tests.racing import after, at_once, pause_in
from tests.ratings.pairs import guests, paired, take_a_turn, under_way
from tests.visitors import QUICK_WIN, Visitor, friends

pytestmark = pytest.mark.usefixtures("db", "clock")


def test_a_friends_table_has_no_clock_unless_the_host_wants_one(visitor):
    assert visitor.page("/new/").select_one("[name=clock][checked]")["value"] == "0"
    visitor.start("/new/", rules="gin", company="friends")
    assert visitor.table_state.match.clock == 0


def test_anyone_pauses_and_a_week_later_anyone_goes_on_with_a_whole_turn(clock):
    host, guest = friends(clock=30)
    clock.shift(25)
    for tab in (guest.other_tab(), guest):
        tab.act("pause")
    host.look()
    host.act("move", move="draw stock")
    assert host.refusal.startswith("The match is paused")
    clock.shift(timedelta(days=7))
    run_jobs("deadlines")
    host.look()
    assert not host.table.select(".stand-in")
    host.act("resume")
    assert "is ready to go on" in banner(guest, "/inbox/") + inbox_of(guest)[0]
    clock.shift(25)
    run_jobs("deadlines")
    assert host.table_state.cards.turns == 0
    take_a_turn(host)


@pytest.mark.parametrize("pauses", [True, False])
def test_a_match_keeps_for_ninety_days(clock, pauses):
    host, _ = friends(clock=30 * pauses)
    if pauses:
        host.act("pause")
    for days, closed in ((89, False), (2, True)):
        clock.shift(timedelta(days=days))
        run_jobs("deadlines")
        assert host.table_state.table.closed == closed


def test_nobody_pauses_a_match_of_strangers_or_as_a_watcher():
    watcher = Visitor()
    watcher.start()
    watcher.look(friends()[0].url)
    for visitor in (paired()[0], guests()[0], watcher):
        assert not visitor.look().select("#pause")
        visitor.post(f"{visitor.url}pause/", {"version": visitor.version})
    assert not Match.objects.filter(paused_at__isnull=False)


def test_the_host_changes_the_clock_between_hands(decks):
    decks.append(QUICK_WIN)
    host, guest = friends(clock=0)
    host.act("clock", clock=60)
    assert host.refusal == "Only the host can change the clock, between hands."
    host.move("draw stock", "knock")
    guest.look()
    assert guest.act("clock", clock=60).select(".refusal")
    assert host.act("clock", clock=7).select(".refusal")
    host.act("clock", clock=60)
    for each in (host, guest):
        each.look()
        each.act("next")
    assert (host.table_state.match.clock, bool(host.look().select(".clock"))) == (60, True)


def test_the_table_waits_for_a_leaver_until_the_others_choose_a_bot(clock):
    host, guest = friends(clock=30)
    guest.post(f"{guest.url}leave/")
    take_a_turn(host)
    clock.shift(90)
    run_jobs("deadlines", "bots")
    assert host.look().select("#stand-in-1") and host.table_state.cards.turns == 1
    host.act("stand-in", seat=1)
    assert host.table_state.cards.turns == 2
    assert inbox_of(guest)[0] == "A bot now plays your seat in Arcade Gin. You can take it back."


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("first", ["pause", "timeout"])
def test_a_pause_against_a_timeout_ends_paused_with_one_turn_lost_at_most(
    clock, monkeypatch, first
):
    host, guest = under_way(friends(clock=30))
    clock.shift(40 if first == "timeout" else 29)

    def run_out():
        clock.shift(11)
        run_jobs("deadlines")

    if first == "pause":
        at_once(lambda: guest.act("pause"), after(pause_in(monkeypatch, pausing, "once"), run_out))
    else:
        timing_out = pause_in(monkeypatch, clocks, "_time_out")
        at_once(run_out, after(timing_out, lambda: guest.act("pause")))
    table_state = host.table_state
    assert table_state.match.paused_at and not table_state.match.deadline
    assert (table_state.cards.turns, guest.refusal) == (2 + (first == "timeout"), "")
