"""The checks that run in each worker for as long as it serves."""

import time
from contextlib import suppress

from django.conf import settings
from django.db import Error, connection

from games.play import clocks
from games.tables import socket_counts
from rummysite.admission import Message, Receive, Send
from rummysite.operating import announcements
from rummysite.outages import heartbeat, postgres, redis
from rummysite.outages.monitor import Periodic
from rummysite.waiting_room import waiting_room


class SlownessReporter(Periodic):
    interval = 0.5
    _reported_at = 0.0

    def check(self) -> None:
        if waiting_room.was_slow_since(self._reported_at):
            began = time.monotonic()
            with suppress(Error):  # an outage gives the clocks their time in its own way
                clocks.note_slowness()
                self._reported_at = began
            connection.close()


class SocketRenewer(Periodic):
    interval = socket_counts.RENEWED_EVERY

    def check(self) -> None:
        socket_counts.renew()


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    checks = [postgres.monitor, heartbeat.beater, SlownessReporter(), announcements.reader]
    checks += [redis.monitor, SocketRenewer()] if settings.REDIS_URL else []
    await receive()
    for check in checks:
        check.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for check in checks:
        check.stop()
    await send({"type": "lifespan.shutdown.complete"})
