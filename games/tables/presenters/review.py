"""A stored review, laid over the replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.bots.claims import claim_from_json
from games.play.models import Review
from games.rules.records import Record
from games.rules.state import HandState
from games.tables.presenters.beliefs import Beliefs, beliefs_at
from games.tables.presenters.families import family_of
from games.tables.presenters.words import advice

VERDICTS = (
    gettext_noop("best"),
    gettext_noop("fine"),
    gettext_noop("slip"),
    gettext_noop("blunder"),
)
ERRORS = VERDICTS[2:]


@dataclass(frozen=True, kw_only=True)
class Decision:
    index: int
    played: str
    better: str
    verdict: str
    loss: float
    reason: str

    @property
    def is_error(self) -> bool:
        return self.verdict in ERRORS


@dataclass(frozen=True)
class Luck:
    of: str
    words: str
    percentile: int


@dataclass(frozen=True, kw_only=True)
class Findings:
    decisions: Sequence[Decision]
    shown: Decision | None  # the one made at this step
    following: Decision | None
    errors: Sequence[Decision]
    beliefs: Beliefs | None  # at the decision shown
    tally: Mapping[str, int]
    luck: Sequence[Luck]
    turns: range
    deadwood: Mapping[str, Sequence[int]]

    @property
    def costliest(self) -> Decision | None:
        return max(self.errors, key=lambda decision: decision.loss, default=None)


def _luck(of: str, percentile: float) -> Luck:
    words = (_("Very unlucky"), _("Unlucky"), _("Ordinary"), _("Lucky"), _("Very lucky"))
    return Luck(of, words[sum(percentile >= edge for edge in (10, 30, 70, 90))], round(percentile))


def decision_of(stored: Mapping[str, Any], state: HandState, record: Record) -> Decision:
    def told(notation: str) -> str:
        move, laid = record.rules.parse_move(notation), family_of(record.rules).laid(state)
        return advice(move, laid[move.meld - 1][1] if move.meld else ())

    return Decision(
        index=stored["index"],
        played=told(stored["played"]),
        better=told(stored["better"]) if stored["better"] else "",
        verdict=stored["verdict"],
        loss=stored["loss"],
        reason=claim_from_json(stored["claim"]).sentence(translation),
    )


def findings_of(
    review: Review,
    record: Record,
    names: Sequence[str],
    own: int,
    step: int,
    *,
    secret: bool = False,
) -> Findings | None:
    """Of a `secret` hand, only what follows from the player's own view."""
    if not (found := review.findings):
        return None
    states = list(record.states())
    decisions = [decision_of(each, states[each["index"]], record) for each in found["decisions"]]
    shown = next((each for each in decisions if each.index == step), None)
    # The player's own line comes first, and so in gold.
    seats = [own] if secret else sorted(range(len(names)), key=lambda seat: seat != own)
    luck = [_luck(_("Deal"), found["deal_luck"])]
    return Findings(
        decisions=decisions,
        shown=shown,
        following=next((each for each in decisions if each.index > step), None),
        errors=[decision for decision in decisions if decision.is_error],
        beliefs=beliefs_at(record, states[step], names, with_truth=not secret) if shown else None,
        tally={_(name): sum(each.verdict == name for each in decisions) for name in VERDICTS},
        luck=luck if secret else [*luck, _luck(_("Draws"), found["draw_luck"])],
        turns=range(max(len(found["deadwood"][seat]) for seat in seats)),
        deadwood={names[seat]: found["deadwood"][seat] for seat in seats},
    )
