"""Logs that say where an error happened, and hold no cards or secrets."""

import logging
import re
import traceback
from typing import Any

from rummysite.outages import postgres, redis
from rummysite.outages.causes import is_outage

_CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
_SECRET_LINK = re.compile(r"(/reset/key/|/confirm-email/|/turn-mail/|/clubs/\w+/join/)[^/\s]+")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the whole exception
        return _SECRET_LINK.sub(r"\1…", _CARD.sub("??", super().format(record)))

    def formatException(self, ei: Any) -> str:
        # An exception's own text can quote a row or a query, with its deck, salt or session key.
        # Its cause's class tells a deadlock from a full disk.
        kinds = (type(error) for error in (ei[1], ei[1].__cause__) if error is not None)
        names = " from ".join(f"{kind.__module__}.{kind.__qualname__}" for kind in kinds)
        return "".join(traceback.format_tb(ei[2])) + names


class OutageFilter(logging.Filter):
    """The monitors log an outage once. Each request and socket that meets it adds nothing."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("channels_redis") and record.exc_info:
            return not is_outage(record.exc_info[1])
        unavailable = getattr(record, "status_code", None) == 503
        return not (unavailable and (postgres.monitor.lately_away or redis.monitor.lately_away))
