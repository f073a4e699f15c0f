import os
import signal
import socket
import sys
from argparse import ArgumentParser
from ipaddress import ip_address
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from redis import Redis, RedisError

from games.play.locks import advisory_lock
from rummysite import assets, environment, processes
from rummysite.accounts import mail
from rummysite.database.pools import pool_size
from rummysite.operating import metrics
from rummysite.outages import heartbeat
from rummysite.workers import bound_socket, listen, serve


class Command(BaseCommand):
    help = "Starts the database, migrates it and serves the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="more than one needs REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        # uvicorn raises the signal again when it is done. Ours unwinds, so the database stops.
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(stop, lambda *_: sys.exit(0))
        self._check_workers(workers)
        listener = self._bind(host, port)
        self._allow(host, listener)
        with advisory_lock("migrate", wait=True):  # several machines may start at once
            call_command("migrate", interactive=False, verbosity=0)
        heartbeat.ensure_row()
        metrics.start_afresh()
        self._fit_pools(workers)
        self._keep_mail_out_of_the_log(listener)
        assets.collect()
        Thread(target=settings.PRIVATE_DATABASE.keep_running, daemon=True).start()
        with processes.housekeeping():
            listeners = listen(listener, workers)
            name = f"[{host}]" if ":" in host else host
            self.stdout.write(f"Rummy is at http://{name}:{listener.getsockname()[1]}/")
            sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
            serve(listeners)

    def _fit_pools(self, workers: int) -> None:
        size = pool_size(workers)
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        os.environ[environment.POOL_SIZE] = str(size)
        connection.settings_dict["OPTIONS"]["pool"]["max_size"] = size  # A lone worker runs here.

    def _keep_mail_out_of_the_log(self, listener: socket.socket) -> None:
        if mail.is_printed() and not ip_address(listener.getsockname()[0]).is_loopback:
            os.environ[environment.EXPOSED] = "true"
            settings.EMAIL_BACKEND = mail.DROPPED

    def _check_workers(self, workers: int) -> None:
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "Several workers need REDIS_URL: without it, players on different workers would "
                "not see each other's moves, and each worker would count its own rate limits."
            )
        if settings.REDIS_URL:
            try:
                Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS).ping()
            except RedisError as error:
                raise CommandError(f"Redis cannot be reached: {error}") from None

    def _bind(self, host: str, port: int) -> socket.socket:
        try:
            return bound_socket(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error}). Choose another --port or --host."
            ) from None

    def _allow(self, host: str, listener: socket.socket) -> None:
        """Without RUMMY_HOSTS, the site answers to the address that it was told to listen on."""
        if os.environ.get("RUMMY_HOSTS"):
            return
        everywhere = ip_address(listener.getsockname()[0]).is_unspecified
        if everywhere:
            self.stderr.write("Answering to any host name. On the internet, set RUMMY_HOSTS.")
        name = "*" if everywhere else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        os.environ["RUMMY_HOSTS"] = name  # for the workers
