from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.rules.cards import Cards, by_rank, total
from games.rules.classic.state import MAX_TURNOVERS, ClassicState
from games.rules.classic.variant import ClassicRules, ClassicView
from games.rules.moves import Action
from games.rules.results import Outcome
from games.rules.state import Phase
from games.tables.presenters.families.base import Button, Family, Meld, Offer, Reckoning, ShownHand
from games.tables.presenters.words import meld_name


def _melds(view: ClassicView) -> list[Meld]:
    return [
        Meld(
            number,
            meld.owner,
            meld.cards,
            meld_name(meld.cards),
            fits=tuple(move.cards[0] for move in view.legal if move.meld == number),
        )
        for number, meld in enumerate(view.melds, 1)
    ]


class Classic(Family):
    middle = "tables/families/classic.html"
    selects_many = True

    @property
    def counter(self) -> str:
        return _("Unmelded")

    def offer(self, view: ClassicView, *, moving: bool) -> Offer:
        drawn = moving and view.phase is Phase.DISCARD
        laid = drawn and view.log[-1].move.action in (Action.MELD, Action.LAYOFF)
        rummy = view.seat is not None and view.seat not in view.opened
        last_stock = view.turnovers == MAX_TURNOVERS
        can_lay = any(move.action is not Action.DISCARD for move in view.legal)
        prompt = _("Meld or lay off, then discard.") if can_lay else _("Choose a card to discard.")
        return Offer(
            buttons=[
                Button("throw", _("Discard"), "x", enabled=drawn, value="discard", sends="discard"),
                Button(
                    "meld",
                    _("Meld"),
                    "m",
                    enabled=drawn,
                    value="meld",
                    foreseen=True,
                    sends="felt",
                    takes=3,
                ),
                Button("take-back", _("Take back"), "u", enabled=laid, path="take-back/"),
            ],
            prompt=_("Discard to go out.") if len(view.hand) == 1 else prompt,
            melds=_melds(view),
            stakes=[_("Rummy still possible")] * rummy,
            warning=_("Last stock: void when it runs out") if last_stock else "",
        )

    def reckoning(self, state: ClassicState) -> Reckoning:
        left = [
            ShownHand(seat=seat, label=_("Holds"), count=total(held), loose=by_rank(held))
            for seat, held in enumerate(state.hands)
            if held
        ]
        added = " + ".join(str(hand.count) for hand in left)
        if state.result and state.result.outcome is Outcome.RUMMY:
            return Reckoning(left, [(f"({added}) × 2", _("for Rummy"))])
        return Reckoning(left, [(added, "")])

    def keys(self, rules: ClassicRules) -> list[tuple[str, str]]:
        return [
            ("M", _("Meld the selected cards")),
            ("L", _("Lay off; where several melds fit, L again for the next, then Enter")),
            ("U", _("Take back a meld or lay-off")),
        ]

    def laid(self, state: ClassicState) -> Sequence[tuple[int, Cards]]:
        return [(meld.owner, meld.cards) for meld in state.melds]
