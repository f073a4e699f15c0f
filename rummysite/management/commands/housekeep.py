import logging
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from threading import Thread
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection

from games import metrics
from games.daily import attempts, challenges
from games.play import reminders, reviews, services, thinking
from games.play.locks import advisory_lock
from games.players import guests
from games.ratings import queue
from games.study import match_reviews, supply
from games.tournaments import running, weekly
from leaderboard import standings
from rummysite.outages import heartbeat
from rummysite.outages.causes import is_outage, sqlstate

logger = logging.getLogger(__name__)


def tend_tables() -> None:
    if not heartbeat.site_is_away():  # the first worker back will give the clocks their time
        services.tend_unattended()
    standings.lift_expired_bans()


def prepare_dailies() -> None:
    attempts.close_overdue()
    challenges.prepare()


def clear_out() -> None:
    guests.clear_stale()
    standings.clear_past_periods()
    call_command("clearsessions")


def tend_queue() -> None:
    queue.drop_stale()
    queue.pair_waiting()


def run_tournaments() -> None:
    running.advance_all()


def open_weekly() -> None:
    weekly.this_weeks()


def send_reminders() -> None:
    reminders.send_due()


def play_bots_turns() -> None:
    thinking.play_waiting()


def write_reviews() -> None:
    reviews.write_waiting()


def write_match_reviews() -> None:
    match_reviews.write_waiting()


def add_puzzle() -> None:
    supply.add_one_if_due()


# Each chore with the seconds between its rounds.
CHORES = {
    play_bots_turns: 0.1,
    tend_tables: 5,
    tend_queue: 3,
    run_tournaments: 1,
    open_weekly: 60,
    send_reminders: 60,
    write_reviews: 0.5,
    write_match_reviews: 0.5,
    prepare_dailies: 60,
    add_puzzle: 600,
    clear_out: 3600,
}


def run(chore: Callable[[], None]) -> bool:
    # Several machines may keep house: whoever holds a chore's lock does that round.
    with advisory_lock(chore.__name__) as ours:
        if ours:
            chore()
    return ours


def repeat(chore: Callable[[], None], seconds: float) -> None:
    logged, due = None, metrics.CHORE_DUE.labels(chore.__name__)
    errors = metrics.CHORE_ERRORS.labels(chore.__name__)
    due.set_to_current_time()
    while True:
        pause = seconds
        try:
            if run(chore):  # While another machine holds the lock, the chore is still due.
                due.set(time.time() + seconds)
            logged = None
        except Exception as error:
            errors.inc()
            if is_outage(error):
                pause = 0.5
            elif (fault := (type(error), sqlstate(error))) != logged:  # once, not at every round
                logger.exception("The chore %s failed", chore.__name__)
                logged = fault
        finally:
            connection.close()
        time.sleep(pause)


class Command(BaseCommand):
    help = "Does the slow and the timed work: the Master's turns, clocks, reviews, deals and more."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--forever", action="store_true", help="keep going, as `serve` does")

    def handle(self, *args: Any, forever: bool, **options: Any) -> None:
        if not forever:
            for chore in CHORES:
                run(chore)
            return
        # A thread each, so that a long search for Par delays no clock and no review.
        sys.setswitchinterval(0.0005)  # or each query would wait 5 ms for such a search to pause
        threads = [Thread(target=repeat, args=chore, daemon=True) for chore in CHORES.items()]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
