"""Asking for the review of a whole match, and writing it in a job."""

from collections.abc import Iterator
from typing import TypedDict

from django.db import transaction
from django.db.models import QuerySet

from games import jobs
from games.bots.match_review import losses, points_from_play, points_lost, win_chance
from games.bots.match_score import points_gained
from games.play import reviews
from games.play.models import Hand, Match
from games.rules.match import MatchState
from games.rules.seats import HandSeat, MatchSeat
from games.study.models import MatchReview


class HandFigures(TypedDict):
    """As stored. In a hand that the seat sat out, it gained nothing."""

    id: str
    chance: float  # of the match, after this hand
    gained: float
    play: float


def finished_hands(match: Match) -> list[Hand]:
    return list(match.hands.filter(finished_at__isnull=False).with_moves().order_by("number"))


def _own_losses(hand: Hand, seat: MatchSeat) -> dict[int, float]:
    """From the hand's own review, which the page goes on to quote."""
    review = hand.reviews.filter(seat=seat, done=True).first()
    if not review:
        review, _ = hand.reviews.update_or_create(seat=seat, defaults=reviews.written(hand, seat))
    return {each["index"]: each["loss"] for each in review.findings["decisions"]}


def _gained_and_play(hand: Hand, seat: MatchSeat) -> tuple[float, float]:
    if (own := hand.hand_seat(seat)) is None or not hand.result:
        return 0.0, 0.0
    record = hand.record()
    lost = [
        points_lost(
            record, _own_losses(hand, seat) if each == own else losses(record, HandSeat(each))
        )
        for each in range(record.players)
    ]
    scores = hand.of_dealt_in(hand.result.seat_scores(hand.match.size))
    return points_gained(record.rules, scores, own), points_from_play(record.rules, lost, own)


def _figures(hands: list[Hand], match: Match, seat: MatchSeat) -> Iterator[HandFigures]:
    tally = MatchState(match.rules, match.size, match.target)
    for hand in hands:
        assert hand.result
        tally = tally.after(hand.result)
        gained, play = _gained_and_play(hand, seat)
        yield HandFigures(id=hand.slug, chance=win_chance(tally, seat), gained=gained, play=play)


@transaction.atomic
def ask(match: Match, seat: int) -> None:
    asked, is_new = MatchReview.objects.get_or_create(match=match, seat=seat)
    if is_new:
        jobs.enqueue("write_match_reviews", asked.pk)


def has_failed(asked: MatchReview) -> bool:
    return not asked.done and jobs.is_set_aside("write_match_reviews", asked.pk)


def waiting() -> QuerySet[MatchReview, int]:
    return MatchReview.objects.filter(done=False).order_by("pk").values_list("pk", flat=True)


def write(key: int) -> None:
    row = MatchReview.objects.filter(pk=key, done=False)
    asked = row.select_related("match").get()
    hands, found = finished_hands(asked.match), []
    for figures in _figures(hands, asked.match, MatchSeat(asked.seat)):
        found.append(figures)
        row.update(progress=100 * len(found) // len(hands))
    row.update(done=True, hands=found)
