"""Django's PostgreSQL backend, made to ride out a restart of the database."""

import select
import time
from typing import Any
from weakref import WeakSet

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg.errors import ConnectionTimeout
from psycopg_pool import PoolTimeout

from rummysite.outages.postgres import monitor, server_is_up

LONGEST_WAIT = 20  # A request waits this many seconds for a connection from a full pool.

# If this machine vanishes, the server drops its connections, and so its locks, within a minute.
_KEEPALIVES = """
    SELECT set_config('tcp_keepalives_idle', '20', false),
           set_config('tcp_keepalives_interval', '10', false),
           set_config('tcp_keepalives_count', '3', false),
           set_config('tcp_user_timeout', '50000', false)
"""
_kept_alive: WeakSet[psycopg.Connection[Any]] = WeakSet()


def _hung_up(connection: psycopg.Connection[Any]) -> bool:
    """An idle connection has nothing to read, unless the server has said goodbye."""
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    return bool(poller.poll(0))


class DatabaseWrapper(base.DatabaseWrapper):
    # The pool waits out its whole timeout and hides the cause of a failure. So while in doubt,
    # a plain connection goes first, which fails at once and says why.
    in_doubt = True
    pool: Any

    # Django has no documented hook before a connection is made, and its own health check is a
    # query, which a frozen server never answers.
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if conn_params.get("host") == str(settings.PRIVATE_DATABASE.socket_folder):
            settings.PRIVATE_DATABASE.join()
        if not self.pool:
            return super().get_new_connection(conn_params)
        if monitor.away:
            raise psycopg.OperationalError("PostgreSQL is away.")
        monitor.parameters = conn_params
        try:
            connection = self._live_connection(conn_params)
        except psycopg.OperationalError as error:
            DatabaseWrapper.in_doubt = True
            if isinstance(error, ConnectionTimeout) or not server_is_up(conn_params):
                monitor.lost(error)
            raise
        monitor.watch(connection)
        if connection not in _kept_alive:
            connection.execute(_KEEPALIVES)
            _kept_alive.add(connection)
        return connection

    def _check_server(self, conn_params: dict[str, Any]) -> None:
        try:
            psycopg.connect(**conn_params).close()
        except ConnectionTimeout:
            raise
        except psycopg.OperationalError:
            # A server with no slot left refuses newcomers, and goes on serving the pool.
            if not (monitor.holds_connections() and server_is_up(conn_params)):
                raise
        DatabaseWrapper.in_doubt = False

    def _live_connection(self, conn_params: dict[str, Any]) -> Any:
        give_up = time.monotonic() + LONGEST_WAIT
        while True:
            if DatabaseWrapper.in_doubt:
                self._check_server(conn_params)
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                if monitor.away or time.monotonic() > give_up:
                    raise
                DatabaseWrapper.in_doubt = True
                continue
            if not _hung_up(connection):
                return connection
            DatabaseWrapper.in_doubt = True
            connection.close()
            self.pool.putconn(connection)
