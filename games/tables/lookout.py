"""While Redis is away rings are lost, so each worker prompts its own browsers to ask."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from redis import RedisError
from redis.asyncio import Redis

QUIET = 5  # seconds that one wait on Redis lasts
PAUSE = 1.2  # before a round; channels-redis takes up to a second to subscribe again
PER_SECOND = 100  # prompts, as each one brings a request
RETRY = 0.25  # seconds between pings while it is away


class Lookout:
    def __init__(self) -> None:
        self.prompts: set[Callable[[], Awaitable[None]]] = set()
        self.redis_is_away = False
        self._watch: asyncio.Task[None] | None = None

    def post(self) -> None:
        """Starts the watch, if there is a Redis to watch and nobody does yet."""
        if settings.REDIS_URL and (self._watch is None or self._watch.done()):
            self._watch = asyncio.create_task(self._keep_watch())

    async def _keep_watch(self) -> None:
        # Side by side, or a restart that fell within a round of prompts would go unseen.
        rings_lost = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_redis(rings_lost))
            tasks.create_task(self._prompt_everyone(rings_lost))

    async def _watch_redis(self, rings_lost: asyncio.Event) -> None:
        timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS | {"socket_timeout": 2 * QUIET}
        redis = Redis.from_url(settings.REDIS_URL, **timeouts)
        while True:
            try:
                if self.redis_is_away:
                    await redis.ping()
                    self.redis_is_away = False
                    rings_lost.set()
                # Nothing is ever pushed. The wait breaks the moment that the connection does.
                await redis.blpop(["lookout"], QUIET)
            except RedisError:
                self.redis_is_away = True
                rings_lost.set()
                await asyncio.sleep(RETRY)

    async def _prompt_everyone(self, rings_lost: asyncio.Event) -> None:
        while await rings_lost.wait():
            rings_lost.clear()
            await asyncio.sleep(PAUSE)
            for prompt in list(self.prompts):
                await prompt()
                await asyncio.sleep(1 / PER_SECOND)
