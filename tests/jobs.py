"""The job queue's work, done in the test's own transaction, which a real worker cannot see."""

import threading
from contextlib import contextmanager, suppress

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob

from rummysite.jobs.sweep import sweep


def run_jobs(*queues):
    """Only deadlines are swept for, so any other job must have been queued by whoever needs it."""
    for _ in range(2 if "deadlines" in queues else 0):  # A table's ending moves its tournament on.
        sweep()
        _run_queued(queues)
    _run_queued(queues)


def _run_queued(queues):
    waiting = ProcrastinateJob.objects.filter(status="todo", queue_name__in=queues).order_by("pk")
    while job := waiting.first():
        with suppress(ObjectDoesNotExist):
            app.tasks[job.task_name](**job.args)
        job.delete()


@contextmanager
def jobs_running():
    """Beside a browser's site, in a thread."""
    done = threading.Event()

    def repeat():
        while not done.wait(0.2):
            run_jobs("bots", "deadlines")
        connection.close()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
