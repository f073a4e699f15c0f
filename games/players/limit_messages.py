"""What a player is told when they reach a rate limit."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop, ngettext_lazy
from limits import RateLimitItem

from games.players.refusals import Reason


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
    CHAT = gettext_noop(
        "That is too many lines at once: the limit is %(limit)s. Try again shortly."
    )
    SUBSCRIPTIONS = gettext_noop(
        "That is too many changes of notifications: the limit is %(limit)s. Try again shortly."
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


@dataclass(frozen=True)
class RateInWords:
    """A rate, put into words only when it is shown."""

    rate: RateLimitItem

    def __str__(self) -> str:
        values = {"amount": self.rate.amount, "count": self.rate.multiples}
        return _PERIODS[self.rate.GRANULARITY.name] % values
