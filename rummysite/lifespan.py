"""The checks that run in each worker for as long as it serves."""

from django.conf import settings

from rummysite.admission import Message, Receive, Send
from rummysite.outages import heartbeat, postgres, redis


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    checks = [postgres.monitor, heartbeat.beater, *([redis.monitor] if settings.REDIS_URL else [])]
    await receive()
    for check in checks:
        check.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for check in checks:
        check.stop()
    await send({"type": "lifespan.shutdown.complete"})
