"""A stored review, laid over the replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.bots.claims import claim_from_json
from games.bots.costs import MISTAKES, VERDICTS
from games.play.models import Review
from games.rules.records import Record
from games.rules.state import HandState
from games.tables.presenters.beliefs import Beliefs, beliefs_at
from games.tables.presenters.families import family_of
from games.tables.presenters.mistake import MistakeCards, cards_of
from games.tables.presenters.words import advice

VERDICT_NAMES = (
    gettext_noop("best"),
    gettext_noop("fine"),
    gettext_noop("slip"),
    gettext_noop("blunder"),
)


@dataclass(frozen=True, kw_only=True)
class Decision:
    index: int
    played: str
    better: str
    verdict: str
    loss: float
    chance: float  # in percent; 0 where no match hung on it
    repeats: Sequence[int]
    reason: str

    @property
    def is_error(self) -> bool:
        return self.verdict in MISTAKES

    @property
    def gravity(self) -> tuple[int, float, float]:
        return VERDICTS.index(self.verdict), self.chance, self.loss


@dataclass(frozen=True)
class Luck:
    of: str
    words: str
    percentile: int


@dataclass(frozen=True, kw_only=True)
class Findings:
    decisions: Sequence[Decision]
    shown: Decision | None  # the one made at this step
    cards: MistakeCards | None  # if that was a mistake
    repeated: Decision | None  # the earlier mistake, if this step made it again
    following: Decision | None
    next_error: Decision | None
    errors: Sequence[Decision]
    beliefs: Beliefs | None  # at the decision shown
    tally: Mapping[str, int]
    luck: Sequence[Luck]
    turns: range
    deadwood: Mapping[str, Sequence[int]]

    @property
    def costliest(self) -> Decision | None:
        return max(self.errors, key=lambda decision: decision.gravity, default=None)

    @property
    def error_number(self) -> int:
        return 1 + sum(each.index < self.shown.index for each in self.errors) if self.shown else 0


def _luck(of: str, percentile: float) -> Luck:
    words = (_("Very unlucky"), _("Unlucky"), _("Ordinary"), _("Lucky"), _("Very lucky"))
    return Luck(of, words[sum(percentile >= edge for edge in (10, 30, 70, 90))], round(percentile))


def decision_of(
    stored: Mapping[str, Any], state: HandState, record: Record, *, in_match: bool = True
) -> Decision:
    def told(notation: str) -> str:
        move, laid = record.rules.parse_move(notation), family_of(record.rules).laid(state)
        return advice(move, (meld for __, meld in laid))

    return Decision(
        index=stored["index"],
        played=told(stored["played"]),
        better=told(stored["better"]) if stored["better"] else "",
        verdict=stored["verdict"],
        loss=stored["loss"],
        chance=round(100 * stored.get("chance", 0), 1) if in_match else 0,
        repeats=stored.get("repeats", ()),
        reason=claim_from_json(stored["claim"]).sentence(translation),
    )


def _cards(stored: Mapping[str, Any], state: HandState, record: Record) -> MistakeCards:
    better, played = (record.rules.parse_move(stored[each]) for each in ("better", "played"))
    view, wild = record.view(state, state.to_move), family_of(record.rules).wild(state)
    return cards_of(view, better, played, claim_from_json(stored["claim"]), wild)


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
    states, stored = list(record.states()), {each["index"]: each for each in found["decisions"]}
    in_match = not review.hand.policy.set_deal
    decisions = [decision_of(stored[n], states[n], record, in_match=in_match) for n in stored]
    errors = [decision for decision in decisions if decision.is_error]
    shown = next((each for each in decisions if each.index == step), None)
    # The player's own line comes first, and so in gold.
    seats = [own] if secret else sorted(range(len(names)), key=lambda seat: seat != own)
    luck = [_luck(_("Deal"), found["deal_luck"])]
    return Findings(
        decisions=decisions,
        shown=shown,
        following=next((each for each in decisions if each.index > step), None),
        cards=_cards(stored[step], states[step], record) if shown in errors else None,
        repeated=next((each for each in errors if step in each.repeats), None),
        next_error=next((each for each in errors if each.index > step), None),
        errors=errors,
        beliefs=beliefs_at(record, states[step], names, with_truth=not secret) if shown else None,
        tally={_(name): sum(each.verdict == name for each in decisions) for name in VERDICT_NAMES},
        luck=luck if secret else [*luck, _luck(_("Draws"), found["draw_luck"])],
        turns=range(max(len(found["deadwood"][seat]) for seat in seats)),
        deadwood={names[seat]: found["deadwood"][seat] for seat in seats},
    )
