"""How many sockets each player or address has open: on this worker, and with Redis on them all."""

import secrets
import time
from collections import defaultdict
from contextlib import suppress

from django.conf import settings
from redis import Redis, RedisError

from games.players.limits import shared_pool

MAX_PER_PLAYER, MAX_PER_ADDRESS = 20, 300  # the second is for those with no player
RENEWED_EVERY, LAPSES_AFTER = 10, 30  # seconds, so that a dead worker's sockets soon stop counting

Who = int | str
open_here: dict[Who, set[str]] = defaultdict(set)


def _note(pipeline: Redis, who: Who, sockets: list[str]) -> None:
    pipeline.zadd(f"sockets:{who}", dict.fromkeys(sockets, time.time()))
    pipeline.expire(f"sockets:{who}", LAPSES_AFTER)


def _count_everywhere(who: Who, socket: str) -> int:
    with suppress(RedisError):  # then each worker counts its own
        pipeline = Redis(connection_pool=shared_pool()).pipeline()
        _note(pipeline, who, [socket])
        pipeline.zremrangebyscore(f"sockets:{who}", 0, time.time() - LAPSES_AFTER)
        pipeline.zcard(f"sockets:{who}")
        return int(pipeline.execute()[-1])
    return 0


def count_in(who: Who) -> str | None:
    """An id for the new socket, unless it is one too many."""
    socket = secrets.token_hex(8)
    open_here[who].add(socket)
    count = max(len(open_here[who]), _count_everywhere(who, socket) if settings.REDIS_URL else 0)
    if count <= (MAX_PER_PLAYER if isinstance(who, int) else MAX_PER_ADDRESS):
        return socket
    count_out(who, socket)
    return None


def count_out(who: Who, socket: str) -> None:
    open_here[who].discard(socket)
    if not open_here[who]:
        del open_here[who]
    if settings.REDIS_URL:
        with suppress(RedisError):
            Redis(connection_pool=shared_pool()).zrem(f"sockets:{who}", socket)


def renew() -> None:
    with suppress(RedisError):
        pipeline = Redis(connection_pool=shared_pool()).pipeline(transaction=False)
        for who, sockets in list(open_here.items()):
            if held := list(sockets):
                _note(pipeline, who, held)
        pipeline.execute()
