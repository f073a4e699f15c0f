"""Telling a server that is away from one that answers with an error."""

import redis
from django.db import InterfaceError, OperationalError

_CONNECTION_LOST = ("08", "57P")  # PostgreSQL's codes for it, and for a server shutting down


def sqlstate(error: BaseException) -> str:
    """The code that PostgreSQL gave, if the error came from it."""
    return getattr(error.__cause__, "sqlstate", None) or ""


def is_outage(error: BaseException | None) -> bool:
    # A deadlock and a full disk are operational errors too.
    if isinstance(error, OperationalError | InterfaceError):
        return not sqlstate(error) or sqlstate(error).startswith(_CONNECTION_LOST)
    return isinstance(error, redis.ConnectionError | redis.TimeoutError)
