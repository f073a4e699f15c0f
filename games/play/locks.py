"""PostgreSQL's advisory locks, for work that only one of several machines should do."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


def _key(name: str) -> int:
    return zlib.crc32(f"rummy:{name}".encode())


def lock_until_commit(name: str, *, wait: bool = True) -> bool:
    """Says whether the lock was had. Unlike a row's lock, it holds up no other change to rows."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_xact_lock(%s)", [_key(name)])
        return bool(wait or cursor.fetchone()[0])


@contextmanager
def advisory_lock(name: str, *, wait: bool = False) -> Iterator[bool]:
    """Says whether the lock was had. A process that dies gives it back with its connection."""
    key = _key(name)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock(%s)", [key])
        ours = wait or cursor.fetchone()[0]
    try:
        yield ours
    finally:
        if ours:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
