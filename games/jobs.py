"""The job queue, which is Procrastinate's. Each app keeps its jobs in `tasks.py`.

A job names one row and reads it afresh, so it is safe to run twice, or after the row has gone.
"""

import logging
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import islice
from typing import Any

from procrastinate import App, RetryStrategy
from procrastinate.contrib.django import app
from procrastinate.contrib.django.django_connector import DjangoConnector
from procrastinate.contrib.django.models import ProcrastinateJob
from procrastinate.tasks import Task

logger = logging.getLogger(__name__)

Job = Task[Any, Any, Any]
Key = int | str


class Queue(StrEnum):
    """Each has a worker of its own, so that none waits for another."""

    BOTS = "bots"
    DEADLINES = "deadlines"
    MESSAGES = "messages"
    REVIEWS = "reviews"
    IDLE = "idle"


RETRIES = 4
MOST_FROM_ONE_SWEEP = 200
_SOON = RetryStrategy(max_attempts=RETRIES, exponential_wait=2)  # after 2, 4, 8 and 16 seconds
_PATIENT = RetryStrategy(max_attempts=7, exponential_wait=4)  # A mail server gets six hours.

# In a worker, `app` has connections of its own. This one always uses the open transaction.
_in_transaction = App(connector=DjangoConnector())


def job(queue: Queue, name: str) -> Callable[[Callable[..., None]], Job]:
    """`name` is stored with the job, and is its `chore` in the metrics."""
    return app.task(name=name, queue=queue, retry=_PATIENT if queue is Queue.MESSAGES else _SOON)


def periodic_job(queue: Queue, name: str, cron: str) -> Callable[[Callable[..., None]], Job]:
    """It is not retried, as its next round comes anyway."""

    def register(function: Callable[..., None]) -> Job:
        task = app.task(name=name, queue=queue, lock=name, queueing_lock=name)(function)
        return app.periodic(cron=cron)(task)

    return register


def _lock(name: str, key: Key) -> str:
    return f"{name} {key}"


def enqueue(name: str, key: Key) -> None:
    """The job exists only if the caller's transaction commits. Jobs on one row run in turn."""
    options = {"queue": app.tasks[name].queue, "lock": _lock(name, key)}
    _in_transaction.configure_task(name, **options).defer(key=key)  # type: ignore[arg-type]


def enqueue_missing(name: str, keys: Iterable[Key]) -> None:
    """Skips each row that already has a job, even one that was set aside."""
    if not (wanted := {_lock(name, key): key for key in keys}):
        return
    known = ProcrastinateJob.objects.filter(task_name=name, status__in=("todo", "doing", "failed"))
    queued = set(known.values_list("lock", flat=True))
    for lock in islice((each for each in wanted if each not in queued), MOST_FROM_ONE_SWEEP):
        enqueue(name, wanted[lock])


def is_set_aside(name: str, key: Key) -> bool:
    """Whether the row's job has failed on every try."""
    return ProcrastinateJob.objects.filter(lock=_lock(name, key), status="failed").exists()
