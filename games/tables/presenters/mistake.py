"""One mistake as cards: the player's hand with both moves marked, and what the reason speaks of."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.bots.advice import Claim
from games.bots.families import bot_family_of
from games.rules.cards import Card, Cards, without
from games.rules.moves import Action, Move
from games.rules.seat_view import SeatView
from games.rules.state import Phase

Marked = Sequence[tuple[Card, str]]  # each card with "played", "better" or no mark


@dataclass(frozen=True, kw_only=True)
class MistakeCards:
    melds: Sequence[Marked]
    unmelded: Marked
    wild: Collection[Card]
    exhibits: Sequence[tuple[str, Marked]]


def _plain(cards: Cards) -> Marked:
    return [(card, "") for card in cards]


def _from_the_pile(view: SeatView, better: Move, played: Move) -> Marked:
    marks = {
        move.depth: mark
        for move, mark in ((played, "played"), (better, "better"))
        if move.action is Action.DRAW_DISCARD
    }
    return [(view.pile[-n], marks.get(n, "")) for n in range(max(marks, default=0), 0, -1)]


def _draws(view: SeatView, better: Move, played: Move) -> tuple[str, Cards]:
    """Each card once, though it may have a twin."""

    def live_after(move: Move) -> Cards:
        draws = bot_family_of(view.rules).coach.live_draws(without(view.hand, move.cards), view)
        return tuple(dict.fromkeys(draws))

    if better.action is played.action is Action.DISCARD:
        still_live = live_after(played)
        return _("Draws that you gave up"), tuple(
            c for c in live_after(better) if c not in still_live
        )
    plays_on = better.action in (Action.DRAW_STOCK, Action.PASS, Action.DISCARD)
    return _("Draws that would help"), live_after(better) if plays_on else ()


def cards_of(
    view: SeatView, better: Move, played: Move, claim: Claim, wild: Collection[Card]
) -> MistakeCards:
    def from_the_hand(move: Move) -> list[Card]:
        taken = view.pile[-1:] if move.action is Action.DRAW_DISCARD else ()
        return list((Counter(move.played) - Counter(taken)).elements())

    unmarked = {"better": from_the_hand(better), "played": from_the_hand(played)}

    def marked(card: Card) -> tuple[Card, str]:
        mark = next((mark for mark, cards in unmarked.items() if card in cards), "")
        if mark:
            unmarked[mark].remove(card)
        return card, mark

    pile = _from_the_pile(view, better, played) if view.phase is Phase.DRAW else ()
    caption, shown = (
        (_(claim.caption), claim.shown) if claim.shown else _draws(view, better, played)
    )
    exhibits = [(_("From the pile"), pile), (caption, _plain(shown))]
    arrangement = view.arrangement
    return MistakeCards(
        unmelded=[marked(card) for card in arrangement.unmelded],
        melds=[[marked(card) for card in meld] for meld in arrangement.melds],
        wild=wild,
        exhibits=[each for each in exhibits if each[1]],
    )
