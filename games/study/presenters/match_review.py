"""A stored match review, as its page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.costs import MISTAKES
from games.play.models import Hand, Review
from games.study.match_reviews import HandFigures
from games.study.models import MatchReview
from games.tables.presenters.profile import result_for
from games.tables.presenters.review import Decision, decision_of
from games.tables.presenters.words import signed

COSTLIEST = 3


@dataclass(frozen=True)
class Split:
    """Whole points that add up."""

    gained: str
    cards: str
    play: str


@dataclass(frozen=True, kw_only=True)
class HandRow:
    number: int
    hand: Hand
    result: str
    split: Split | None
    chance: int


@dataclass(frozen=True)
class Mistake:
    number: int
    hand: Hand
    decision: Decision


@dataclass(frozen=True, kw_only=True)
class MatchFindings:
    split: Split | None
    accuracy: float | None
    labels: Sequence[str]
    chances: dict[str, list[int]]
    rows: Sequence[HandRow]
    costliest: Sequence[Mistake]


def _split(figures: Sequence[HandFigures]) -> Split | None:
    if any(each["play"] is None for each in figures):
        return None
    gained = sum(round(each["gained"]) for each in figures)
    play = sum(round(each["play"] or 0) for each in figures)
    return Split(*(f"+{n}" if n > 0 else signed(n) for n in (gained, gained - play, play)))


def _costliest(hands: Sequence[Hand], reviews: Sequence[Review]) -> list[Mistake]:
    numbered = {hand.pk: (number, hand) for number, hand in enumerate(hands, 1)}
    errors = [
        (stored, *numbered[review.hand_id])
        for review in reviews
        for stored in review.findings["decisions"]
        if stored["verdict"] in MISTAKES
    ]
    mistakes = []
    errors.sort(key=lambda each: (-each[0].get("chance", 0), -each[0]["loss"]))
    for stored, number, hand in errors[:COSTLIEST]:
        record = hand.record()
        state = list(record.states())[stored["index"]]
        mistakes.append(Mistake(number, hand, decision_of(stored, state, record)))
    return mistakes


def findings_of(review: MatchReview, hands: Sequence[Hand]) -> MatchFindings | None:
    if not (figures := review.hands):
        return None
    seat, sides = review.seat, len(review.match.rules.sides(review.match.size))
    own = list(Review.objects.filter(hand__in=hands, seat=seat, accuracy__isnull=False))
    judged = [each.accuracy or 0 for each in own if each.findings["decisions"]]
    rows = [
        HandRow(
            number=number,
            hand=hand,
            result=_("Out") if seat in hand.sitting_out else result_for(hand, seat),
            split=_split([each]),
            chance=round(100 * each["chance"]),
        )
        for number, (hand, each) in enumerate(zip(hands, figures, strict=True), 1)
    ]
    return MatchFindings(
        split=_split(figures),
        accuracy=fmean(judged) if judged else None,
        labels=[pgettext("of a match", "Start"), *(str(row.number) for row in rows)],
        chances={_("You"): [round(100 / sides), *(row.chance for row in rows)]},
        rows=rows,
        costliest=_costliest(hands, own),
    )
