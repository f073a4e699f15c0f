from dataclasses import replace

from django.utils.translation import gettext as _

from games.rules.cards import JOKER, by_rank, face, meaning
from games.rules.errors import IllegalMove
from games.rules.moves import Action, Move
from games.rules.results import Outcome
from games.rules.romme import melds
from games.rules.romme.draft import RommeDraft
from games.rules.romme.state import RommeState
from games.rules.romme.variant import RommeView
from games.rules.state import MAX_TURNOVERS
from games.tables.presenters.families.base import Flag, Offer, ScoreBreakdown, ShownHand, Way
from games.tables.presenters.families.opening import OpeningFamily
from games.tables.presenters.words import meld_name


def _stakes(view: RommeView, draft: RommeDraft, *, is_staging: bool) -> list[str]:
    if view.seat is None or draft.is_open:
        return []
    found = []
    if draft.minimum and not is_staging:
        found.append(_("First meld: %(minimum)d") % {"minimum": draft.minimum})
    if view.rules.needs_clean_run:
        has_one = _("You have a run with no joker")
        found.append(has_one if draft.has_clean_run else _("It needs a run with no joker"))
    return found


def _way(view: RommeView, move: Move, tried: Move) -> Way:
    step = move.steps[-1]
    if JOKER not in tried.cards:
        makes = _("Take the joker") if step.action is Action.SWAP else _("Add it to the set")
        return Way(str(move), step.cards, makes, field="way")
    meld = view.draft.staged(move).melds[(tried.meld or 0) - 1].cards
    named = tuple(meaning(card) for card in meld if face(card) == JOKER)
    return Way(str(move), named, meld_name(meld), field="way")


class Romme(OpeningFamily):
    middle = "tables/families/classic.html"

    def _with_own_parts(self, offer: Offer, view: RommeView, draft: RommeDraft) -> Offer:
        held, last_stock = set(draft.held), view.turnovers == MAX_TURNOVERS
        owed = {JOKER: Flag("owed", _("lay"), _("must be laid"))} if draft.jokers_owed else {}
        return replace(
            offer,
            melds=[
                replace(
                    meld,
                    fits=meld.fits if draft.may_lay_off or meld.is_staged else (),
                    frees_joker=not held.isdisjoint(melds.swaps(meld.cards)),
                )
                for meld in offer.melds
            ],
            flags={**offer.flags, **owed},
            draw_prompt=_("Draw a card, or tap the discard to use it.") if offer.proposal else "",
            stakes=_stakes(view, draft, is_staging=bool(offer.staged)),
            warning=_("If the stock runs out again, nobody scores") if last_stock else "",
        )

    def ways(self, view: RommeView, tried: Move, staged: Move | None) -> list[Way]:
        try:
            found = view.readings(staged, tried)
        except IllegalMove:  # The address has kept a try from an earlier position.
            return []
        return [_way(view, move, tried) for move in found] if len(found) > 1 else []

    def moment(self, state: RommeState) -> str:
        if not state.result or state.result.outcome is not Outcome.RUMMY:
            return ""
        return _(state.rules.whole_hand)

    def breakdown(self, state: RommeState) -> ScoreBreakdown:
        assert state.result
        is_doubled, hands = state.result.outcome is Outcome.RUMMY, []
        for seat, held in enumerate(state.hands):
            laid, owed = (
                [meld for owner, meld in self.laid(state) if owner == seat],
                state.owed_by(seat),
            )
            is_flat = state.rules.unopened_pays and not laid
            parts = [(str(owed), _("for not opening") if is_flat else _("in hand"))]
            hands.append(
                ShownHand(
                    seat=seat,
                    label=_("Pays"),
                    count=owed * (1 + is_doubled),
                    melds=[(meld, ()) for meld in laid],
                    loose=by_rank(held),
                    parts=[*parts, *[("× 2", self.moment(state))] * is_doubled] if held else (),
                )
            )
        return ScoreBreakdown(hands, (), winner_scores=False)
