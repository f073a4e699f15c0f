"""Asking for the review of a hand, and writing it in a job."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games import jobs
from games.bots.review import is_impossible, review
from games.play.models import Hand, Review
from games.rules.seats import MatchSeat

PROGRESS_STEP = 20  # percent; each step is a write to the database


@transaction.atomic
def ask(hand: Hand, seat: int) -> None:
    asked, is_new = hand.reviews.get_or_create(seat=seat)
    if is_new:
        jobs.enqueue("write_reviews", asked.pk)


def opened(hand: Hand, seat: int) -> Review | None:
    """The seat's review, if it has one. One with impossible figures is written again."""
    found = hand.reviews.filter(seat=seat).first()
    if found and is_impossible(found.findings, hand.record()):
        with transaction.atomic():
            unchanged = hand.reviews.filter(seat=seat, findings=found.findings)
            if unchanged.update(done=False, progress=0, accuracy=None, findings={}):
                jobs.enqueue("write_reviews", found.pk)
        found.refresh_from_db()
    return found


def has_failed(asked: Review) -> bool:
    return not asked.done and jobs.is_set_aside("write_reviews", asked.pk)


def waiting() -> QuerySet[Review, int]:
    return Review.objects.filter(done=False).order_by("pk").values_list("pk", flat=True)


def written(
    hand: Hand, seat: MatchSeat, report: Callable[[int, int], None] | None = None
) -> dict[str, Any]:
    """The columns of the seat's review, once it is done."""
    found = review(hand.record(), hand.dealt_seat(seat), report, skip=hand.unchosen_moves)
    return {"done": True, "progress": 100, "accuracy": found.accuracy, "findings": found.as_json()}


def write(key: int) -> None:
    row = Review.objects.filter(pk=key, done=False)
    asked = row.select_related("hand__match").get()

    def report(done: int, of: int) -> None:
        if (percent := 100 * done // max(of, 1)) >= asked.progress + PROGRESS_STEP:
            asked.progress = percent
            row.update(progress=percent)

    row.update(**written(asked.hand, asked.seat, report))
