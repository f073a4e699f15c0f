"""Writing the match reviews that players have asked for, away from any request."""

import logging
from collections.abc import Iterator
from typing import TypedDict

from games.bots.match_review import losses, points_from_play, points_lost, win_chance
from games.bots.standing import points_gained
from games.play import reviews
from games.play.models import Hand, Match
from games.rules.match import Match as Tally
from games.study.models import MatchReview

logger = logging.getLogger(__name__)


class HandFigures(TypedDict):
    """As stored. In a hand that the seat sat out, it gained nothing."""

    id: str
    chance: float  # of the match, after this hand
    gained: float
    play: float


def finished_hands(match: Match) -> list[Hand]:
    return list(match.hands.filter(finished_at__isnull=False).with_moves().order_by("number"))


def _own_losses(hand: Hand, seat: int) -> dict[int, float]:
    """From the hand's own review, which the page goes on to quote."""
    review = hand.reviews.filter(seat=seat, done=True).first()
    if not review:
        review, _ = hand.reviews.update_or_create(seat=seat, defaults=reviews.written(hand, seat))
    return {decision["index"]: decision["loss"] for decision in review.findings["decisions"]}


def _gained_and_play(hand: Hand, seat: int) -> tuple[float, float]:
    if (own := hand.hand_seat(seat)) is None or not hand.result:
        return 0.0, 0.0
    record = hand.record()
    lost = [
        points_lost(record, _own_losses(hand, seat) if each == own else losses(record, each))
        for each in range(record.players)
    ]
    scores = hand.of_dealt_in(hand.result.seat_scores(hand.match.size))
    return points_gained(record.rules, scores, own), points_from_play(record.rules, lost, own)


def _figures(hands: list[Hand], match: Match, seat: int) -> Iterator[HandFigures]:
    tally = Tally(match.rules, match.size, match.target)
    for hand in hands:
        assert hand.result
        tally = tally.after(hand.result)
        gained, play = _gained_and_play(hand, seat)
        yield HandFigures(id=hand.slug, chance=win_chance(tally, seat), gained=gained, play=play)


def _write(waiting: MatchReview) -> None:
    row, hands = MatchReview.objects.filter(pk=waiting.pk), finished_hands(waiting.match)
    found: list[HandFigures] = []
    try:
        for figures in _figures(hands, waiting.match, waiting.seat):
            found.append(figures)
            row.update(progress=100 * len(found) // len(hands))
    except reviews.STUMPED:
        logger.exception("The review of match %s failed", waiting.match_id)
        found = []
    row.update(done=True, hands=found)


def write_waiting() -> None:
    while waiting := MatchReview.objects.filter(done=False).select_related("match").first():
        _write(waiting)
