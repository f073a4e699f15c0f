"""Writing the reviews that players have asked for, away from any request."""

import logging
from collections.abc import Callable
from typing import Any

from games.bots.review import review
from games.play.models import Hand, Review

logger = logging.getLogger(__name__)

STUMPED = (ArithmeticError, LookupError, ValueError)


def written(
    hand: Hand, seat: int, report: Callable[[int, int], None] | None = None
) -> dict[str, Any]:
    """The columns of the seat's review, once it is done."""
    try:
        found = review(hand.record(), hand.dealt_in.index(seat), report, skip=hand.unchosen_moves)
    except STUMPED:
        # Done, with no findings: one hand that stumps the coach must not block the queue.
        logger.exception("The review of hand %s failed", hand.pk)
        return {"done": True}
    return {"done": True, "progress": 100, "accuracy": found.accuracy, "findings": found.as_json()}


def write_waiting() -> None:
    while waiting := Review.objects.filter(done=False).select_related("hand__match").first():
        _write(waiting)


def _write(waiting: Review) -> None:
    row = Review.objects.filter(pk=waiting.pk)

    def report(done: int, of: int) -> None:
        row.update(progress=100 * done // max(of, 1))

    row.update(**written(waiting.hand, waiting.seat, report))
