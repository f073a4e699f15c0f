import os
import signal
import socket
import sys
from argparse import ArgumentParser
from ipaddress import ip_address
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from redis import Redis, RedisError

from games.play.locks import advisory_lock
from games.tables.sockets import MAX_FRAME_BYTES
from rummysite import assets, processes
from rummysite.operating import metrics
from rummysite.outages import heartbeat

BACKLOG = 2048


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
        listener = self._listen(host, port)
        self._allow(host, listener)
        with advisory_lock("migrate", wait=True):  # several machines may start at once
            call_command("migrate", interactive=False, verbosity=0)
        heartbeat.ensure_row()
        metrics.start_afresh()
        connection.close()
        assets.collect()
        Thread(target=settings.PRIVATE_DATABASE.keep_running, daemon=True).start()
        with processes.housekeeping():
            listener.listen(BACKLOG)
            name = f"[{host}]" if ":" in host else host
            self.stdout.write(f"Rummy is at http://{name}:{listener.getsockname()[1]}/")
            sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
            self._serve(listener, workers)

    def _serve(self, listener: socket.socket, workers: int) -> None:
        uvicorn.run(
            "rummysite.asgi:application",
            fd=listener.fileno(),
            backlog=BACKLOG,
            workers=workers,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            ws="websockets-sansio",
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # halves the memory that a socket takes
            ws_ping_interval=40,  # as seldom as a proxy allows: nginx drops a socket idle for 60
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=30,
        )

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

    def _listen(self, host: str, port: int) -> socket.socket:
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            listener.bind((host, port))
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error}). Choose another --port or --host."
            ) from None
        return listener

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
