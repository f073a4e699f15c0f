"""Django's PostgreSQL backend, made to ride out a restart of the database."""

import select
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base

from rummysite.outages.postgres import monitor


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
            monitor.lost(error)
            raise
        monitor.watch(connection)
        return connection

    def _live_connection(self, conn_params: dict[str, Any]) -> Any:
        while True:
            if DatabaseWrapper.in_doubt:
                psycopg.connect(**conn_params).close()
                DatabaseWrapper.in_doubt = False
            connection = super().get_new_connection(conn_params)
            if not _hung_up(connection):
                return connection
            DatabaseWrapper.in_doubt = True
            connection.close()
            self.pool.putconn(connection)
