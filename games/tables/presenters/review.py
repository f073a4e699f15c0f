"""A stored review, laid over the replay."""

from collections.abc import Sequence
from typing import Any

from games.play.models import Review
from games.rules.moves import parse_move
from games.tables.presenters.words import bidding

VERDICTS = ("best", "fine", "slip", "blunder")


def _luck(percentile: float) -> str:
    words = ("Very unlucky", "Unlucky", "Ordinary", "Lucky", "Very lucky")
    return words[sum(percentile >= edge for edge in (10, 30, 70, 90))]


def review_context(review: Review, names: Sequence[str], step: int) -> dict[str, Any]:
    found = review.findings
    if not found:
        return {"review": review}
    decisions = [
        decision
        | {
            "played": bidding(parse_move(decision["played"])),
            "better": bidding(parse_move(decision["better"])) if decision["better"] else "",
        }
        for decision in found["decisions"]
    ]
    errors = [decision for decision in decisions if decision["verdict"] in ("slip", "blunder")]
    # The player's own line comes first, and so in gold.
    seats = sorted(range(len(names)), key=lambda seat: seat != review.seat)
    return {
        "review": review,
        "decisions": decisions,
        "decision": next((each for each in decisions if each["index"] == step), None),
        "next_decision": next((each for each in decisions if each["index"] > step), None),
        "costliest": max(errors, key=lambda decision: decision["loss"], default=None),
        "tally": {v: sum(each["verdict"] == v for each in decisions) for v in VERDICTS},
        "luck": [
            (name, _luck(found[key]), round(found[key]))
            for name, key in (("Deal", "deal_luck"), ("Draws", "draw_luck"))
        ],
        "turns": range(max(map(len, found["deadwood"]))),
        "deadwood": {names[seat]: found["deadwood"][seat] for seat in seats},
    }
