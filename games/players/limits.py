"""Rate limits, counted in Redis when several workers share it. The rates are settings."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv6Address, ip_network
from math import ceil

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from django.utils.module_loading import import_string
from django.utils.translation import gettext_noop, ngettext_lazy
from limits import RateLimitItem, parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import ConnectionPool, RedisError

from games.players.refusals import Reason, Refusal


class TooMany(Reason):
    """Named as the rates are. Sockets, guesses and mail are turned down in other ways."""

    MOVES = gettext_noop(
        "That is too many moves at once: the limit is %(limit)s. Try again shortly."
    )
    TABLES = gettext_noop("That is too many new tables: the limit is %(limit)s. Try again shortly.")
    GUESTS = gettext_noop(
        "Too many new players have come from your address: the limit is %(limit)s. "
        "Try again shortly."
    )
    CODES = gettext_noop("That is too many table codes: the limit is %(limit)s. Try again shortly.")
    TALK = gettext_noop(
        "That is enough table talk for now: the limit is %(limit)s. Try again shortly."
    )
    REPORTS = gettext_noop("That is too many reports: the limit is %(limit)s. Try again shortly.")
    RENAMES = gettext_noop(
        "That is too many changes of name: the limit is %(limit)s. Try again shortly."
    )
    REVIEWS = gettext_noop("That is too many reviews: the limit is %(limit)s. Try again shortly.")
    PUZZLES = gettext_noop("That is too many answers: the limit is %(limit)s. Try again shortly.")
    FRIENDS = gettext_noop(
        "That is too many follows and blocks: the limit is %(limit)s. Try again shortly."
    )
    CHALLENGES = gettext_noop(
        "That is too many challenges: the limit is %(limit)s. Try again shortly."
    )
    EVENTS = gettext_noop(
        "That is too many clubs and tournaments: the limit is %(limit)s. Try again shortly."
    )
    JOINS = gettext_noop(
        "That is too much joining and leaving: the limit is %(limit)s. Try again shortly."
    )
    RESULTS = gettext_noop(
        "That is too many downloads of results: the limit is %(limit)s. Try again shortly."
    )
    API = gettext_noop("That is too many requests: the limit is %(limit)s. Try again shortly.")
    TOKENS = gettext_noop("That is too many new tokens: the limit is %(limit)s. Try again shortly.")
    EXPORTS = gettext_noop("That is too many downloads: the limit is %(limit)s. Try again shortly.")


_PERIODS = {
    "second": ngettext_lazy(
        "%(amount)d per %(count)d second", "%(amount)d per %(count)d seconds", "count"
    ),
    "minute": ngettext_lazy(
        "%(amount)d per %(count)d minute", "%(amount)d per %(count)d minutes", "count"
    ),
    "hour": ngettext_lazy(
        "%(amount)d per %(count)d hour", "%(amount)d per %(count)d hours", "count"
    ),
    "day": ngettext_lazy("%(amount)d per %(count)d day", "%(amount)d per %(count)d days", "count"),
    "month": ngettext_lazy(
        "%(amount)d per %(count)d month", "%(amount)d per %(count)d months", "count"
    ),
    "year": ngettext_lazy(
        "%(amount)d per %(count)d year", "%(amount)d per %(count)d years", "count"
    ),
}
_rate = cache(parse)


@dataclass(frozen=True)
class _Limit:
    """A rate, put into words only when it is shown."""

    rate: RateLimitItem

    def __str__(self) -> str:
        values = {"amount": self.rate.amount, "count": self.rate.multiples}
        return _PERIODS[self.rate.GRANULARITY.name] % values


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
        raise Refusal(TooMany[action.upper()], 429, retry_after=wait, limit=_Limit(rate))


def unmapped(address: str) -> str:
    """A socket that listens on `::` reports an IPv4 visitor as `::ffff:192.0.2.1`."""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or address)
    return address


def network(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    address = unmapped(address)
    try:
        return str(ip_network(f"{address}/{64 if ':' in address else 32}", strict=False))
    except ValueError:
        return address


def network_of(request: HttpRequest) -> str:
    return network(request.META.get("REMOTE_ADDR", ""))
