"""Rate limits, counted in Redis when several workers share it. The rates are settings."""

import time
from contextlib import suppress
from functools import cache
from math import ceil

from django.conf import settings
from django.core.cache import caches
from django.utils.module_loading import import_string
from limits import RateLimitItem, parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import ConnectionPool, RedisError

from games.players.limit_messages import RateInWords, TooMany
from games.players.refusals import Refusal

_rate = cache(parse)


@cache
def shared_pool() -> ConnectionPool:
    pool: ConnectionPool = import_string(settings.REDIS_POOL).from_url(
        settings.REDIS_URL, **settings.REDIS_TIMEOUTS
    )
    return pool


@cache
def _shared_limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, connection_pool=shared_pool()))


def allows(action: str, who: object) -> bool:
    rate = _rate(settings.RATE_LIMITS[action])
    if not settings.REDIS_URL:
        # The library's own memory store starts a thread and scans every key at each hit.
        key, counts = rate.key_for(action, str(who)), caches["default"]
        if counts.add(key, 0, rate.get_expiry()):
            counts.set(f"{key}/ends", time.time() + rate.get_expiry(), rate.get_expiry())
        with suppress(ValueError):  # the window closed between the two calls
            return counts.incr(key) <= rate.amount
        return True
    try:
        return _shared_limiter().hit(rate, action, str(who))
    except RedisError:
        return True  # play goes on while Redis is away


def forget(action: str, who: object) -> None:
    rate = _rate(settings.RATE_LIMITS[action])
    if not settings.REDIS_URL:
        caches["default"].delete(rate.key_for(action, str(who)))
        return
    with suppress(RedisError):
        _shared_limiter().clear(rate, action, str(who))


def _seconds_left(rate: RateLimitItem, action: str, who: object) -> int:
    """Until the count starts afresh."""
    ends = time.time() + rate.get_expiry()
    if not settings.REDIS_URL:
        ends = caches["default"].get(f"{rate.key_for(action, str(who))}/ends", ends)
    else:
        with suppress(RedisError):
            ends = _shared_limiter().get_window_stats(rate, action, str(who)).reset_time
    return max(1, ceil(ends - time.time()))


def spend(action: str, who: object) -> None:
    if not allows(action, who):
        rate = _rate(settings.RATE_LIMITS[action])
        wait = _seconds_left(rate, action, who)
        raise Refusal(TooMany[action.upper()], 429, retry_after=wait, limit=RateInWords(rate))
