"""While Redis is away nothing waits for it, and browsers poll in place of their sockets."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import redis
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.conf import settings

from rummysite.outages.monitor import Monitor

WAIT = 0.5  # seconds that each check blocks for


class RedisMonitor(Monitor):
    interval = 0.01  # too short for a restart to fall between two checks

    def __init__(self) -> None:
        super().__init__("Redis")
        self.on_loss: set[Callable[[], object]] = set()

    @cached_property
    def _client(self) -> redis.Redis:
        timeouts = dict(settings.REDIS_TIMEOUTS)
        timeouts["socket_timeout"] += WAIT
        return redis.Redis.from_url(settings.REDIS_URL, **timeouts)

    def check(self) -> None:
        try:
            # Nothing is ever pushed. Unlike a ping, the wait breaks when the connection does.
            self._client.blpop(["rummy:monitor"], WAIT)
        except redis.RedisError as error:
            self.lost(error)
            for callback in self.on_loss.copy():
                callback()
            self._stopped.wait(WAIT)
        else:
            self.found()


monitor = RedisMonitor()


class Pool(redis.ConnectionPool):
    """For the cache and the rate limits."""

    def get_connection(self, *args: Any, **options: Any) -> Any:
        if monitor.away:
            raise redis.ConnectionError("Redis is away.")
        return super().get_connection(*args, **options)


class ChannelLayer:
    """channels-redis's layer, but a message that cannot be sent promptly is dropped."""

    def __init__(self, **config: Any) -> None:
        self._layer = RedisPubSubChannelLayer(**config)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._layer, name)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if not monitor.away:
            with suppress(redis.ConnectionError, redis.TimeoutError, OSError):
                async with asyncio.timeout(settings.REDIS_TIMEOUTS["socket_timeout"]):
                    await self._layer.group_send(group, message)
