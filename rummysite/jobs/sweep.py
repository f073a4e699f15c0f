"""Queues a job for each row that needs one and has none.

That covers deadlines, which no request announces, and work that came with a backup or an upgrade.
The sweep only reads those rows, so a bad one cannot stop it.
"""

import time
from collections.abc import Callable, Iterable

from django.db import transaction

from games import jobs, metrics
from games.play import reviews, thinking, unattended
from games.play.locks import lock_until_commit
from games.ratings import queue
from games.study import match_reviews, retesting, statistics
from games.tournaments import running
from rummysite.jobs import recovery
from rummysite.models import OutgoingMail
from rummysite.outages import heartbeat

EVERY = 2  # seconds


def _unattended_tables() -> list[str]:
    # After an outage, the first web worker to return gives the clocks their time back.
    return [] if heartbeat.site_is_away() else unattended.due()


WAITING: dict[str, Callable[[], Iterable[jobs.Key]]] = {
    "play_bots_turns": thinking.waiting,
    "tend_tables": _unattended_tables,
    "tend_queue": lambda: ["all"] if queue.needs_tending() else [],
    "run_tournaments": lambda: running.due().values_list("pk", flat=True),
    "write_reviews": reviews.waiting,
    "write_match_reviews": match_reviews.waiting,
    "count_statistics": statistics.waiting,
    "settle_puzzles": retesting.waiting,
    "send_mail": lambda: OutgoingMail.objects.values_list("pk", flat=True),
}


@transaction.atomic
def sweep() -> None:
    if not lock_until_commit("sweep", wait=False):  # Another machine is at it.
        return
    recovery.take_over_stalled()
    for name, waiting in WAITING.items():
        jobs.enqueue_missing(name, waiting())
        metrics.CHORE_DUE.labels(name).set(time.time() + EVERY)
