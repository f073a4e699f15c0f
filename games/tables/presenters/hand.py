"""The player's own cards: their order, their rows, their melds and their marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.play.hands import in_order
from games.players.models import Sort
from games.rules.arrangements import Arrangement, is_set
from games.rules.cards import RANK, Card, Cards
from games.rules.seat_view import SeatView
from games.rules.state import Phase
from games.tables.presenters.families.base import Flag
from games.tables.presenters.words import card_name
from games.tables.templatetags.cards import card_html

ROOMY_ROW, LONGEST_ROW = 6, 7  # cards across a phone 360 pixels wide


@dataclass(frozen=True)
class Held:
    card: Card
    id: str  # of its checkbox; twins differ
    meld: int = 0  # counted from 1


@dataclass(frozen=True)
class SortButton:
    key: str
    label: str
    ids: str  # the cards in that order, so that a tap can sort them at once
    first_row: int


@dataclass(frozen=True)
class OwnHand:
    cards: SafeString
    deadwood: int
    sort: str  # "" once a card has been dragged
    sorts: Sequence[SortButton]
    rows: int  # on an upright screen
    first_row: int
    across: int


def _sorted_every_way(arrangement: Arrangement) -> dict[str, list[Held]]:
    groups = [*enumerate(arrangement.melds, 1), (0, arrangement.unmelded)]
    held: list[Held] = []
    for meld, cards in groups:
        for card in cards:
            twins = sum(each.card == card for each in held)
            held.append(Held(card, f"card-{card}-{twins}", meld))
    return {
        Sort.MELDS: held,
        Sort.SUIT: sorted(held, key=lambda each: ("CDSH".index(each.card[1]), RANK[each.card])),
        Sort.RANK: sorted(held, key=lambda each: (RANK[each.card], each.card[1])),
    }


def _as_dragged(held: list[Held], order: list[Card]) -> list[Held]:
    left, placed = list(held), []
    for card in in_order(order, tuple(each.card for each in held)):
        placed.append(next(each for each in left if each.card == card))
        left.remove(placed[-1])
    return placed


def first_row(melds: Sequence[int]) -> int:
    """How many cards go in the upper row, given each one's meld, so as to split none."""
    count = len(melds)
    if count <= ROOMY_ROW:
        return count

    def cost(upper: int) -> tuple[bool, int, int]:
        splits = bool(melds[upper]) and melds[upper - 1] == melds[upper]
        return splits, max(upper, count - upper), -upper

    return min(range(max(1, count - LONGEST_ROW), min(count - 1, LONGEST_ROW) + 1), key=cost)


def _sort_button(way: Sort, held: list[Held]) -> SortButton:
    ids = " ".join(each.id for each in held)
    return SortButton(way.value, str(way.label), ids, first_row([each.meld for each in held]))


def _just_drawn(view: SeatView) -> Card | None:
    if view.phase is not Phase.DISCARD or view.to_move != view.seat:
        return None
    return next(event.drawn for event in reversed(view.log) if event.drawn)


def own_hand(
    view: SeatView, sort: str, dragged: list[Card], flags: Mapping[Card, Flag], advised: Cards
) -> OwnHand:
    arrangement = view.rules.arrange(view.hand)
    orders = _sorted_every_way(arrangement)
    held = _as_dragged(orders[Sort.MELDS], dragged) if dragged else orders[sort]
    drawn, to_advise = _just_drawn(view), list(advised)
    newest = next((each for each in reversed(held) if each.card == drawn), None)

    cards = []
    for each in held:
        notes = []
        if each.meld and is_set(arrangement.melds[each.meld - 1]):
            notes.append(Flag(f"set meld-{each.meld}", "", _("in a set")))
        elif each.meld:
            notes.append(Flag(f"run meld-{each.meld}", "", _("in a run")))
        if each is newest:
            notes.append(Flag("drawn", _("new"), _("just drawn")))
        if each.card in flags:
            notes.append(flags[each.card])
        if each.card in to_advise:
            to_advise.remove(each.card)
            notes.append(Flag("advised", "", _("suggested")))
        name = ", ".join([card_name(each.card), *(note.spoken for note in notes if note.spoken)])
        label = next((note.label for note in reversed(notes) if note.label), "")
        marks = " ".join(note.mark for note in notes)
        cards.append(card_html(each.card, name, marks, flag=label, control=each.id))

    most = len(held) + (not drawn)  # so that neither a draw nor a discard changes the rows
    rows = 1 if most <= LONGEST_ROW else 2
    # A dragged order is the player's own, so its rows stay as they are whatever melds come and go.
    upper = (most + 1) // 2 if dragged else first_row([each.meld for each in held])
    upper = upper if rows == 2 else len(held)
    return OwnHand(
        cards=mark_safe("".join(cards)),
        deadwood=arrangement.deadwood,
        sort="" if dragged else sort,
        sorts=[_sort_button(way, orders[way]) for way in Sort],
        rows=rows,
        first_row=upper,
        across=max(ROOMY_ROW, upper, len(held) - upper),
    )
