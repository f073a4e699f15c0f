from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from games.rules.cards import JOKER, Cards, by_rank, face, faces, meaning, total
from games.rules.classic.state import ClassicState
from games.rules.classic.variant import ClassicView
from games.rules.melding.engine import LAYING, MeldingRules, MeldingState, MeldingView
from games.rules.moves import Action, Move
from games.rules.results import Outcome
from games.rules.state import MAX_TURNOVERS, Phase
from games.tables.presenters.families.base import (
    Button,
    Family,
    Meld,
    Offer,
    ScoreBreakdown,
    ShownHand,
    Way,
    discard_button,
)
from games.tables.presenters.words import meld_name


def _melds(view: MeldingView) -> list[Meld]:
    single = [move for move in view.legal if len(move.cards) == 1]
    return [
        Meld(
            number,
            meld.owner,
            meld.cards,
            meld_name(meld.cards),
            fits=tuple(face(move.cards[0]) for move in single if move.meld == number),
        )
        for number, meld in enumerate(view.melds, 1)
    ]


def _prompt(view: MeldingView) -> str:
    if len(view.hand) == 1:
        return _("Discard to go out.")
    if any(move.action in LAYING for move in view.legal):
        return _("Meld or lay off, then discard.")
    return _("Choose a card to discard.")


class LayingFamily(Family):
    """What the games have in common whose melds are laid on the table."""

    selects_many = True

    def offer(self, view: MeldingView, *, moving: bool) -> Offer:
        drawn = moving and view.phase is Phase.DISCARD
        laid = drawn and view.log[-1].move.action in LAYING
        meld = Button("meld", _("Meld"), "m", drawn, value="meld", sends="felt", takes=3)
        return Offer(
            buttons=[
                discard_button(enabled=any(move.action is Action.DISCARD for move in view.legal)),
                replace(meld, optimistic=True),
                Button("take-back", _("Undo"), "u", enabled=laid, path="take-back/"),
            ],
            prompt=_prompt(view),
            melds=_melds(view),
        )

    def ways(self, view: MeldingView, tried: Move, staged: Move | None) -> list[Way]:
        if JOKER not in tried.cards:
            return []
        found = []
        for move in view.ways_to_lay(faces(tried.cards)):
            if move.meld == tried.meld:
                whole = move.cards + (view.melds[move.meld - 1].cards if move.meld else ())
                named = tuple(meaning(card) for card in move.cards if face(card) == JOKER)
                found.append(Way(str(move), named, meld_name(whole)))
        return found

    def keys(self, rules: MeldingRules) -> list[tuple[str, str]]:
        return [
            ("M", _("Meld the selected cards")),
            ("L", _("Lay off; where several melds fit, L again for the next, then Enter")),
            ("U", _("Take back a meld or lay-off")),
        ]

    def laid(self, state: MeldingState) -> Sequence[tuple[int, Cards]]:
        return [(meld.owner, meld.cards) for meld in state.melds]


class Classic(LayingFamily):
    middle = "tables/families/classic.html"

    @property
    def counter(self) -> str:
        return _("Unmelded")

    def offer(self, view: ClassicView, *, moving: bool) -> Offer:  # type: ignore[override]
        rummy = view.rules.rummy_doubles and view.seat is not None and view.seat not in view.opened
        last_stock = view.turnovers == MAX_TURNOVERS
        return replace(
            super().offer(view, moving=moving),
            stakes=[_("Rummy still possible")] * rummy,
            warning=_("If the stock runs out again, nobody scores") if last_stock else "",
        )

    def breakdown(self, state: ClassicState) -> ScoreBreakdown:
        hands = [
            ShownHand(
                seat=seat,
                label=_("Holds"),
                count=total(held),
                melds=[(meld, ()) for owner, meld in self.laid(state) if owner == seat],
                loose=by_rank(held),
            )
            for seat, held in enumerate(state.hands)
        ]
        added = " + ".join(str(hand.count) for hand in hands if hand.loose)
        if state.result and state.result.outcome is Outcome.RUMMY:
            return ScoreBreakdown(hands, [(f"({added}) × 2", _("for Rummy"))])
        return ScoreBreakdown(hands, [(added, "")] if len(hands) > 2 else [])
