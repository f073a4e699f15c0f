"""Logs that say where an error happened, and hold no cards or secrets."""

import logging
import re
import traceback
from typing import Any

_CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
_MAILED_KEY = re.compile(r"(/reset/key/|/confirm-email/)[^/\s]+")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the whole exception
        return _MAILED_KEY.sub(r"\1…", _CARD.sub("??", super().format(record)))

    def formatException(self, ei: Any) -> str:
        # An exception's own text can quote a row or a query, with its deck, salt or session key.
        return "".join(traceback.format_tb(ei[2])) + f"{ei[0].__module__}.{ei[0].__qualname__}"
