"""Asking for the review of a whole match, and writing it in a job."""

from collections.abc import Iterator
from typing import TypedDict

from django.db import transaction
from django.db.models import QuerySet

from games import jobs
from games.bots.match_chances import win_chance
from games.bots.match_review import can_split, points_from_play, points_lost
from games.bots.match_score import points_gained
from games.bots.review import EDITION, is_impossible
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
    play: float | None  # None at a table for which there is no sound figure
    edition: int


def finished_hands(match: Match) -> list[Hand]:
    return list(match.hands.filter(finished_at__isnull=False).with_moves().order_by("number"))


def _write_hands_review(hand: Hand, seat: MatchSeat) -> None:
    """The page quotes it."""
    review = hand.reviews.filter(seat=seat, done=True).first()
    if not review or is_impossible(review.findings, hand.record()):
        hand.reviews.update_or_create(seat=seat, defaults=reviews.written(hand, seat))


def _gained_and_play(hand: Hand, seat: MatchSeat) -> tuple[float, float | None]:
    if (own := hand.hand_seat(seat)) is None or not hand.result:
        return 0.0, None
    _write_hands_review(hand, seat)
    record = hand.record()
    gained = points_gained(
        record.rules, hand.of_dealt_in(hand.result.seat_scores(hand.match.size)), own
    )
    if not can_split(record.rules, hand.match.size):
        return gained, None
    found = hand.reviews.get(seat=seat).findings
    is_whole = "edition" in found and not hand.unchosen_moves
    lost = [
        sum(decision["loss"] for decision in found["decisions"])
        if each == own and is_whole
        else points_lost(record, HandSeat(each))
        for each in range(record.players)
    ]
    return gained, points_from_play(record.rules, lost, own)


def _figures(hands: list[Hand], match: Match, seat: MatchSeat) -> Iterator[HandFigures]:
    tally = MatchState(match.rules, match.size, match.target)
    for hand in hands:
        assert hand.result
        tally = tally.after(hand.result)
        gained, play = _gained_and_play(hand, seat)
        chance = win_chance(tally, seat)
        yield HandFigures(id=hand.slug, chance=chance, gained=gained, play=play, edition=EDITION)


@transaction.atomic
def ask(match: Match, seat: int) -> None:
    asked, is_new = MatchReview.objects.get_or_create(match=match, seat=seat)
    if is_new:
        jobs.enqueue("write_match_reviews", asked.pk)


def opened(match: Match, seat: int) -> MatchReview | None:
    """One from before there were editions has an unsound split, and is written again."""
    found = MatchReview.objects.filter(match=match, seat=seat).first()
    if found and any("edition" not in each for each in found.hands):
        with transaction.atomic():
            unchanged = MatchReview.objects.filter(pk=found.pk, hands=found.hands)
            if unchanged.update(done=False, progress=0, hands=[]):
                jobs.enqueue("write_match_reviews", found.pk)
        found.refresh_from_db()
    return found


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
