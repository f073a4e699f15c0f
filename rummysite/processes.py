"""The processes that `serve` starts beside itself."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command

logger = logging.getLogger(__name__)


def end_with_parent() -> None:
    """A child of `serve` must not outlive it, even when it is killed outright."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()


def _keep_house() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    django.setup()
    os.nice(10)
    call_command("housekeep", forever=True)


@contextmanager
def housekeeping() -> Iterator[None]:
    """Runs `housekeep` in a process of its own, where its searches hold up no request."""
    stopping = threading.Event()

    def keep_running() -> None:
        while not stopping.is_set():
            process = multiprocessing.get_context("spawn").Process(target=_keep_house, daemon=True)
            process.start()
            while not stopping.wait(1) and process.is_alive():
                pass
            if not stopping.is_set():
                logger.error("housekeep ended with code %s, and starts again", process.exitcode)
            process.terminate()
            process.join()

    watcher = threading.Thread(target=keep_running, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
