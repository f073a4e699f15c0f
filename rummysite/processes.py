"""The processes that `serve` starts beside itself."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

import django
from django.core.management import call_command

logger = logging.getLogger(__name__)

Program = Callable[[], None]


def end_with_parent() -> None:
    """A child of `serve` must not outlive it, even when it is killed outright."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()


def _work_on(queues: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    django.setup()
    call_command("housekeep", forever=True, queue=queues)


def housekeeping() -> AbstractContextManager[None]:
    """Two processes for the job queue, so that its searches hold up no request and no bot."""
    from rummysite.jobs.workers import QUICK, SLOW  # A new process has no models at import.

    return kept_running(
        "housekeep", [partial(_work_on, list(map(str, each))) for each in (QUICK, SLOW)]
    )


def _keep_running(name: str, program: Program, stopping: threading.Event) -> None:
    while not stopping.is_set():
        process = multiprocessing.get_context("spawn").Process(target=program, daemon=True)
        process.start()
        while not stopping.wait(0.5) and process.is_alive():
            pass
        if not stopping.is_set():
            logger.error("%s ended with code %s, and starts again", name, process.exitcode)
        process.terminate()
        process.join()


@contextmanager
def kept_running(name: str, programs: Iterable[Program]) -> Iterator[None]:
    """Runs each program in a process of its own, and again whenever that ends."""
    stopping = threading.Event()
    watchers = [
        threading.Thread(target=_keep_running, args=(name, program, stopping), daemon=True)
        for program in programs
    ]
    for watcher in watchers:
        watcher.start()
    try:
        yield
    finally:
        stopping.set()
        for watcher in watchers:
            watcher.join()
