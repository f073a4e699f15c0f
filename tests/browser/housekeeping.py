"""A chore of `housekeep`, kept going beside the site."""

import threading
from contextlib import contextmanager

from django.db import connection


@contextmanager
def doing(chore):
    done = threading.Event()

    def repeat():
        while not done.wait(0.1):
            chore()
        connection.close()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
