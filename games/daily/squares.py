"""The quality of each turn of an attempt, from its review."""

from collections import Counter
from dataclasses import dataclass

from games.bots.costs import VERDICTS
from games.play import reviews
from games.play.models import Hand

SQUARES = {"best": "🟩", "fine": "🟩", "slip": "🟨", "blunder": "🟥"}
MOVES_A_ROUND = 4  # in Arcade each seat draws, and then discards or knocks


@dataclass(frozen=True)
class Turns:
    verdicts: list[str]  # each turn's worst
    waiting: bool = False  # for the review

    @property
    def squares(self) -> str:
        return "".join(SQUARES[verdict] for verdict in self.verdicts)

    @property
    def tally(self) -> dict[str, int]:
        counts = Counter(self.verdicts)
        good = counts["best"] + counts["fine"]
        return {"good": good, "slips": counts["slip"], "blunders": counts["blunder"]}

    @property
    def has_mistake(self) -> bool:
        return self.tally["good"] < len(self.verdicts)


def turns_in(hand: Hand) -> Turns | None:
    """None if no review has been asked for."""
    if not (review := hand.reviews.filter(seat=0).first()):
        return None
    decisions = review.findings.get("decisions", ())
    by_verdict = sorted(decisions, key=lambda each: VERDICTS.index(each["verdict"]))
    worst = {each["index"] // MOVES_A_ROUND: each["verdict"] for each in by_verdict}
    return Turns(
        [worst[turn] for turn in sorted(worst)],
        waiting=not (review.done or reviews.has_failed(review)),
    )
