"""A frozen PostgreSQL keeps its connections open, and libpq has no timeout for an answer."""

import os
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.errors import ConnectionTimeout
from psycopg.pq import Conninfo, PGconn, Ping, TransactionStatus

from rummysite.outages.monitor import Monitor

SLOW = 1  # seconds before a query is checked on; the connection's own timeout comes on top


def server_is_up(parameters: dict[str, Any]) -> bool:
    """True even of a server that has no connection to spare."""
    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    address = make_conninfo(**{name: parameters[name] for name in known & parameters.keys()})
    return PGconn.ping(address.encode()) == Ping.OK


class PostgresMonitor(Monitor):
    """A slow query is left alone, so long as the server still takes a new connection."""

    def __init__(self) -> None:
        super().__init__("PostgreSQL")
        self.parameters: dict[str, Any] = {}
        self._taken_at: WeakKeyDictionary[psycopg.Connection[Any], float] = WeakKeyDictionary()
        self._listing = threading.Lock()

    def watch(self, connection: psycopg.Connection[Any]) -> None:
        with self._listing:
            self._taken_at[connection] = time.monotonic()

    def holds_connections(self) -> bool:
        return any(not connection.closed for connection, _ in self._watched())

    def check(self) -> None:
        if not (self.away or self._any_slow()):
            return
        try:
            psycopg.connect(**self.parameters).close()
        except ConnectionTimeout as error:
            self.lost(error)
            for connection, _ in self._watched():
                _hang_up(connection)
        except psycopg.OperationalError:
            if self.away and server_is_up(self.parameters):  # It is back, with no slot to spare.
                self.found()
        else:
            self.found()

    def _watched(self) -> list[tuple[psycopg.Connection[Any], float]]:
        with self._listing:
            return list(self._taken_at.items())

    def _any_slow(self) -> bool:
        return any(
            connection.info.transaction_status == TransactionStatus.ACTIVE
            for connection, taken_at in self._watched()
            if time.monotonic() - taken_at > SLOW
        )


def _hang_up(connection: psycopg.Connection[Any]) -> None:
    """Wakes the thread that waits on it with an error. Closing it from here would not be safe."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(connection.fileno())) as end:
        end.shutdown(socket.SHUT_RDWR)


monitor = PostgresMonitor()
