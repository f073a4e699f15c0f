"""Rate limits, counted in Redis when several workers share it. The rates are settings."""

from contextlib import suppress
from functools import cache
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from limits import parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from games.players.refusals import Refusal

_SENTENCES = {
    "moves": "That is too many moves at once",
    "tables": "That is too many new tables",
    "guests": "Too many new players have come from your address",
    "codes": "That is too many table codes",
    "talk": "That is enough table talk for now",
    "reports": "That is too many reports",
    "renames": "That is too many changes of name",
    "reviews": "That is too many reviews",
    "exports": "That is too many downloads",
}
_rate = cache(parse)


@cache
def _shared_limiter() -> FixedWindowRateLimiter:
    url = settings.REDIS_URL.replace("unix://", "redis+unix://")
    timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS
    return FixedWindowRateLimiter(RedisStorage(url, **timeouts))


def allows(action: str, who: object) -> bool:
    rate = _rate(settings.RATE_LIMITS[action])
    if not settings.REDIS_URL:
        # The library's own memory store starts a thread and scans every key at each hit.
        key, counts = rate.key_for(action, str(who)), caches["default"]
        counts.add(key, 0, rate.get_expiry())
        with suppress(ValueError):  # the window closed between the two calls
            return counts.incr(key) <= rate.amount
        return True
    try:
        return _shared_limiter().hit(rate, action, str(who))
    except RedisError:
        return True  # play goes on while Redis is away


def spend(action: str, who: object) -> None:
    if not allows(action, who):
        limit = _rate(settings.RATE_LIMITS[action])
        raise Refusal(f"{_SENTENCES[action]}: the limit is {limit}. Try again shortly.", 429)


def network(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    try:
        return str(ip_network(f"{address}/{64 if ':' in address else 32}", strict=False))
    except ValueError:
        return address


def network_of(request: HttpRequest) -> str:
    return network(request.META.get("REMOTE_ADDR", ""))
