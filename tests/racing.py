"""Requests that really overlap, each on a database connection of its own."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

from django.db import connection


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            start.wait()
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def pause_in(monkeypatch, module, name):
    """Makes the function wait a moment before it runs. The event tells that it has been reached."""
    reached, function = Event(), getattr(module, name)

    def slowly(*args, **kwargs):
        reached.set()
        time.sleep(0.2)
        return function(*args, **kwargs)

    monkeypatch.setattr(module, name, slowly)
    return reached


def after(event, call):
    def run():
        assert event.wait(10)
        return call()

    return run
