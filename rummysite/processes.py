"""The processes that `serve` starts beside itself."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command

logger = logging.getLogger(__name__)

Job = Callable[[], None]


def end_with_parent() -> None:
    """A child of `serve` must not outlive it, even when it is killed outright."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()


def keep_house() -> None:
    """In a process of its own, its searches hold up no request."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    django.setup()
    os.nice(10)
    call_command("housekeep", forever=True)


def _keep_running(name: str, job: Job, stopping: threading.Event) -> None:
    while not stopping.is_set():
        process = multiprocessing.get_context("spawn").Process(target=job, daemon=True)
        process.start()
        while not stopping.wait(0.5) and process.is_alive():
            pass
        if not stopping.is_set():
            logger.error("%s ended with code %s, and starts again", name, process.exitcode)
        process.terminate()
        process.join()


@contextmanager
def kept_running(name: str, jobs: Iterable[Job]) -> Iterator[None]:
    """Runs each job in a process of its own, and again whenever that ends."""
    stopping = threading.Event()
    watchers = [
        threading.Thread(target=_keep_running, args=(name, job, stopping), daemon=True)
        for job in jobs
    ]
    for watcher in watchers:
        watcher.start()
    try:
        yield
    finally:
        stopping.set()
        for watcher in watchers:
            watcher.join()
