"""Writing the reviews that players have asked for, away from any request."""

import logging

from games.bots.review import review
from games.play.models import Review

logger = logging.getLogger(__name__)


def write_waiting() -> None:
    while waiting := Review.objects.filter(done=False).select_related("hand__match").first():
        _write(waiting)


def _write(waiting: Review) -> None:
    row, record = Review.objects.filter(pk=waiting.pk), waiting.hand.record()

    def report(done: int, of: int) -> None:
        row.update(progress=100 * done // max(of, 1))

    try:
        seat = waiting.hand.dealt_in.index(waiting.seat)
        found = review(record, seat, report, skip=waiting.hand.stand_in_moves)
    except (ArithmeticError, LookupError, ValueError):
        # Done, with no findings: one hand that stumps the coach must not block the queue.
        logger.exception("The review of hand %s failed", waiting.hand_id)
        row.update(done=True)
    else:
        row.update(done=True, progress=100, accuracy=found.accuracy, findings=found.as_json())
