"""The player's own cards: their order, their rows, their melds and their marks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, takewhile

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.play import ordering
from games.players.models import Sort
from games.rules.arrangements import Arrangement, is_set
from games.rules.cards import JOKER, RANK, Card, Cards, faces
from games.rules.seat_view import SeatView
from games.rules.state import Phase
from games.tables.presenters.families.base import Flag, GroupKind, Offer
from games.tables.presenters.words import card_name
from games.tables.templatetags.cards import card_html

# Cards across a phone 360 pixels wide: with room, side by side, and overlapping.
ROOMY_ROW, FULL_ROW, TIGHT_ROW = 6, 7, 10
MOST_UNSTACKED = 17
MELD_PATTERNS = 4

Judge = Callable[[Cards], GroupKind]


@dataclass(frozen=True)
class Held:
    card: Card
    id: str  # of its checkbox; twins differ
    meld: int = 0  # counted from 1
    group: int = 0  # the same, in a game where the player makes groups
    kind: str = ""  # of its meld or its group, in words


@dataclass(frozen=True)
class SortButton:
    key: str
    label: str
    ids: str  # the cards in that order, so that a tap can sort them at once
    first_row: int


@dataclass(frozen=True, kw_only=True)
class OwnHand:
    cards: SafeString
    count: int
    sort: str  # "" once a card has been dragged
    sorts: Sequence[SortButton]
    groups: str  # as an order, in a game where the player makes groups
    rows: int  # on an upright screen; 0 for one that scrolls
    first_row: int
    across: int
    slots: int
    is_stacked: bool = False


def _by_suit(card: Card) -> tuple[int, int]:
    return (4, 0) if card == JOKER else ("CDSH".index(card[1]), RANK[card])


def _by_rank(card: Card) -> tuple[int, str]:
    return RANK.get(card, 13), card[1]


def _kind_of_meld(meld: Cards) -> str:
    natural = tuple(card for card in meld if card != JOKER)
    if len(natural) < 2:
        return _("in a meld")
    return _("in a set") if is_set(natural) else _("in a run")


def _identified(arrangement: Arrangement) -> list[Held]:
    held: list[Held] = []
    for number, cards in [*enumerate(arrangement.melds, 1), (0, arrangement.unmelded)]:
        kind = _kind_of_meld(cards) if number else ""
        for card in cards:
            twins = sum(each.card == card for each in held)
            held.append(Held(card, f"card-{card}-{twins}", number, kind=kind))
    return held


def _placed(held: Sequence[Held], groups: Iterable[Cards], judge: Judge | None) -> list[Held]:
    """With a judge, the groups take the place of the best melds."""
    left, placed = list(held), []
    for number, group in enumerate(filter(None, groups), 1):
        kind = judge and judge(group)
        for card in group:
            each = next(each for each in left if each.card == card)
            left.remove(each)
            if kind:
                each = replace(each, meld=number * kind.melded, group=number, kind=kind.label)
            placed.append(each)
    return placed


def _sorted_groups(arrangement: Arrangement, way: Sort, judge: Judge | None) -> list[Cards]:
    cards = sorted(chain(*arrangement.melds, arrangement.unmelded), key=_by_suit)
    if way is Sort.SUIT:
        return [tuple(suit) for __, suit in groupby(cards, lambda card: card[1])]
    if way is Sort.MELDS:
        loose = sorted(arrangement.unmelded, key=_by_suit if judge else _by_rank)
        return [*arrangement.melds, tuple(loose)]
    ranks = [tuple(rank) for __, rank in groupby(sorted(cards, key=_by_rank), RANK.get)]
    stretches = groupby(ranks, lambda rank: rank if judge and judge(rank).melded else None)
    return [tuple(chain(*stretch)) for __, stretch in stretches]


def first_row(melds: Sequence[int]) -> int:
    """How many cards go in the upper row, given each one's meld, so as to split none."""
    count = len(melds)
    if count <= ROOMY_ROW or count > 2 * TIGHT_ROW:
        return count
    longest = FULL_ROW if count <= 2 * ROOMY_ROW else min(count // 2 + 2, TIGHT_ROW)

    def cost(upper: int) -> tuple[bool, int, int]:
        splits = bool(melds[upper]) and melds[upper - 1] == melds[upper]
        return splits, max(upper, count - upper), -upper

    return min(range(max(1, count - longest), min(count - 1, longest) + 1), key=cost)


def _sort_button(way: Sort, held: list[Held]) -> SortButton:
    ids = " ".join(each.id for each in held)
    return SortButton(way.value, str(way.label), ids, first_row([each.meld for each in held]))


def _just_drawn(view: SeatView) -> Cards:
    if view.phase is not Phase.DISCARD or view.to_move != view.seat:
        return ()
    this_turn = takewhile(lambda event: event.seat == view.seat, reversed(view.log))
    return next((event.taken for event in this_turn if event.drawn), ())


def _last_of(cards: Cards, held: Sequence[Held]) -> list[Held]:
    """One card of the hand for each of these, where it is still there."""
    found: list[Held] = []
    for card in cards:
        found += [each for each in held if each.card == card and each not in found][-1:]
    return found


def _html(each: Held, flags: Sequence[Flag], *, caption: bool) -> SafeString:
    name = ", ".join(filter(None, [card_name(each.card), each.kind, *(f.spoken for f in flags)]))
    marks = [f"melded meld-{(each.meld - 1) % MELD_PATTERNS + 1}"] if each.meld else []
    return card_html(
        each.card,
        name,
        " ".join([*marks, *(flag.mark for flag in flags)]),
        flag=next((flag.label for flag in reversed(flags) if flag.label), ""),
        control=each.id,
        group=each.group,
        caption=each.kind if caption else "",
    )


def _cards(held: list[Held], upper: int, marked: Mapping[Flag, Sequence[Held]]) -> SafeString:
    html = []
    for place, each in enumerate(held):
        flags = [flag for flag in marked if each in marked[flag]]
        opens = place == 0 or held[place - 1].group != each.group
        if opens:
            flags.append(Flag("opens", "", ""))
        # A group that runs on into the lower row is labelled there too.
        html.append(_html(each, flags, caption=bool(each.group) and (opens or place == upper)))
    return mark_safe("".join(html))


def _stack(cards: list[Held], marked: Mapping[Flag, Sequence[Held]]) -> SafeString:
    """Its cards lie on one another, so the marks of any are shown on all."""
    flags = [flag for flag, held in marked.items() if any(each in held for each in cards)]
    html = mark_safe("".join(_html(each, flags, caption=False) for each in cards))
    count = format_html('<i aria-hidden="true">{}</i>', len(cards)) if len(cards) > 1 else ""
    return format_html('<span class="stack">{}{}</span>', html, count)


def _stacked(
    held: list[Held],
    stack_of: Callable[[Card], int],
    marked: Mapping[Flag, Sequence[Held]],
    count: int,
) -> OwnHand:
    in_order = sorted(held, key=lambda each: stack_of(each.card))
    stacks = [list(cards) for __, cards in groupby(in_order, lambda each: stack_of(each.card))]
    return OwnHand(
        cards=mark_safe("".join(_stack(cards, marked) for cards in stacks)),
        count=count,
        sort=Sort.RANK,
        sorts=(),
        groups="",
        rows=0,
        first_row=len(stacks),
        across=FULL_ROW,
        slots=2 * FULL_ROW,
        is_stacked=True,
    )


def own_hand(view: SeatView, offer: Offer, sort: str, order: str, advised: Cards) -> OwnHand:
    arrangement, judge = view.arrangement, offer.group_kind
    identified = _identified(arrangement)
    ways = {
        way: _placed(identified, _sorted_groups(arrangement, way, judge), judge) for way in Sort
    }
    held = ways[Sort(sort)]
    if order:
        held = _placed(identified, ordering.groups_in(order, view.hand), judge)

    drawn = _just_drawn(view)
    marked = {Flag("drawn", _("new"), _("just drawn")): _last_of(drawn, held)}
    for card in offer.wild:
        marked.setdefault(Flag("wild", "", _("wild")), []).extend(h for h in held if h.card == card)
    for card, flag in offer.flags.items():
        marked.setdefault(flag, []).extend(each for each in held if each.card == card)
    marked[Flag("advised", "", _("suggested"))] = _last_of(faces(advised), held)

    most = len(held) + (not drawn)  # so that neither a draw nor a discard changes the rows
    count = arrangement.deadwood if offer.count is None else offer.count
    if offer.stack_of and len(held) > MOST_UNSTACKED:
        return _stacked(held, offer.stack_of, marked, count)
    rows = 1 if most <= FULL_ROW else 2 if most <= 2 * TIGHT_ROW else 0
    # A dragged order is the player's own, so its rows stay as they are whatever melds come and go.
    upper = (most + 1) // 2 if order and not judge else first_row([each.meld for each in held])
    upper = upper if rows == 2 else len(held)
    groups = [tuple(each.card for each in group) for __, group in groupby(held, lambda h: h.group)]
    return OwnHand(
        cards=_cards(held, upper, marked),
        count=count,
        sort="" if order else sort,
        sorts=[_sort_button(way, ways[way]) for way in Sort],
        groups=ordering.as_order([*groups, ()]) if judge else "",
        rows=rows,
        first_row=upper,
        across=max(ROOMY_ROW, upper, len(held) - upper),
        slots=most,
    )
