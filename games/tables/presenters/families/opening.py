"""What the tables of Canasta, Rommé and Rami share: a move is staged, and then laid."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from games.rules import moves
from games.rules.cards import Cards
from games.rules.melding.engine import LAYING
from games.rules.moves import Action, Move
from games.rules.opening.draft import Draft
from games.rules.opening.engine import OpeningRules, OpeningView
from games.rules.state import Phase
from games.tables.presenters.families.base import Button, Family, Flag, Meld, Offer, discard_button
from games.tables.presenters.words import meld_name


def _meld_button(*, enabled: bool) -> Button:
    return Button(
        "meld", _("Meld"), "m", enabled, value="meld", sends="felt", takes=3, optimistic=True
    )


def _progress(draft: Draft) -> str:
    return _("%(worth)d of %(minimum)d") % {"worth": draft.worth, "minimum": draft.minimum}


class OpeningFamily(Family):
    selects_many = True

    @property
    def counter(self) -> str:
        return _("In hand")

    def count(self, view: OpeningView) -> int:
        return view.rules.points(view.hand)

    def _melds(self, view: OpeningView, draft: Draft, *, may_lay: bool) -> list[Meld]:
        return [
            Meld(
                number,
                meld.owner,
                meld.cards,
                meld_name(meld.cards),
                fits=draft.cards_for(number) if may_lay else (),
                is_staged=meld not in view.melds[number - 1 : number],
            )
            for number, meld in enumerate(draft.melds, 1)
        ]

    @abstractmethod
    def _with_own_parts(self, offer: Offer, view: Any, draft: Any) -> Offer:
        """`view` is the table as it is, and `draft` has any staged steps."""

    def offer(self, view: OpeningView, *, moving: bool) -> Offer:
        draft, drawn = view.draft, moving and view.phase is Phase.DISCARD
        laid = drawn and view.log[-1].move.action in (*LAYING, Action.SWAP)
        proposal = view.proposal
        if len(view.hand) == 1:
            prompt = _("Discard to go out.")
        elif all(move.action is Action.DISCARD for move in view.legal):
            prompt = _("Choose a card to discard.")
        else:
            prompt = (
                _("Meld or lay off, then discard.")
                if draft.is_open
                else _("You can open now, or discard.")
            )
        offer = Offer(
            buttons=[
                discard_button(enabled=any(move.action is Action.DISCARD for move in view.legal)),
                _meld_button(enabled=drawn),
                Button("take-back", _("Undo"), "u", enabled=laid, path="take-back/"),
            ],
            prompt=prompt,
            count=self.count(view),
            melds=self._melds(view, draft, may_lay=drawn),
            staged="",
            proposal=str(proposal) if proposal and proposal.then else "",
        )
        return self._with_own_parts(offer, view, draft)

    def with_staged(self, view: OpeningView, staged: Move) -> tuple[OpeningView, Offer]:
        draft, shown = view.draft.staged(staged), view.with_staged(staged)
        lack, (*earlier, __) = draft.lack(), staged.steps
        before = str(moves.joined(earlier)) if earlier else ""
        offer = Offer(
            buttons=[
                Button(
                    "lay", _("Lay"), "p", not lack, name="move", value=str(staged), primary=True
                ),
                _meld_button(enabled=True),
                Button("unstage", _("Undo"), "u", enabled=True, name="stage", value=before),
            ],
            prompt=lack.sentence(translation) if lack else _("Press Lay, or add more cards first."),
            count=self.count(shown),
            flags={draft.owed: Flag("owed", _("lay"), _("must be laid"))} if draft.owed else {},
            melds=self._melds(view, draft, may_lay=True),
            staged=str(staged),
            progress="" if draft.is_open or not draft.minimum else _progress(draft),
        )
        return shown, self._with_own_parts(offer, view, draft)

    def keys(self, rules: OpeningRules) -> list[tuple[str, str]]:
        return [
            ("M", _("Meld the selected cards")),
            ("L", _("Lay off; where several melds fit, L again for the next, then Enter")),
            ("P", _("Lay the melds that you have put together")),
            ("U", _("Take back a meld or lay-off")),
        ]

    def laid(self, state: Any) -> Sequence[tuple[int, Cards]]:
        return [(meld.owner, meld.cards) for meld in state.melds]
