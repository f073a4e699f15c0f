"""Why one Canasta move is better than another, from facts that the seat can see."""

from collections.abc import Iterator

from games.bots.advice import Claim
from games.bots.canasta import claims
from games.bots.canasta.memory import Memory
from games.bots.opening import claims as shared
from games.rules.canasta.melds import VALUE, WILD, bonus, by_kind, points, wilds_in
from games.rules.canasta.variant import CanastaView
from games.rules.cards import Card, Cards, without
from games.rules.melding.engine import LAYING
from games.rules.moves import Action, Move

SMALL_PILE = 6


def _lays(move: Move) -> bool:
    return move.steps[-1].action in LAYING


def _kept(view: CanastaView, move: Move) -> Cards:
    return view.draft.made(move).kept if _lays(move) else without(view.hand, move.cards)


def _goes_out(view: CanastaView, move: Move) -> bool:
    return move.action is not Action.DRAW_STOCK and len(_kept(view, move)) < 1 + _lays(move)


def _bonus_gained(view: CanastaView, move: Move) -> int:
    if not _lays(move):
        return 0
    after, before = view.draft.made(move).melds, view.melds
    return sum(bonus(meld.cards) for meld in after) - sum(bonus(meld.cards) for meld in before)


def _merits(view: CanastaView, move: Move) -> Iterator[Claim]:
    if _goes_out(view, move):
        yield shared.GoesOut()
    if move.action is Action.DRAW_DISCARD:
        yield claims.TakesPile(len(view.pile))
    if (gained := _bonus_gained(view, move)) > 0:
        yield claims.MakesCanasta(gained)
    if move.action in LAYING and not view.draft.is_open:
        yield shared.Opens(len(move.played))
    if move.action in LAYING:
        yield shared.LaysPoints(points(move.played))
    if (
        move.action is Action.DISCARD
        and (card := move.cards[0]) in WILD
        and not view.rules.freezes(view.pile)
    ):
        yield claims.Freezes(card)
    if move.action is Action.DISCARD and (move.cards[0] in WILD or move.cards[0][0] == "3"):
        yield claims.StopsPile(move.cards[0])


def _together(view: CanastaView, card: Card) -> int:
    laid = view.draft.own.get(card[0], (0, ()))[1]
    return sum(each[0] == card[0] and each not in WILD for each in view.hand + laid)


def _faults(view: CanastaView, card: Card, memory: Memory) -> Iterator[Claim]:
    """Of a discard."""
    if card in WILD or card[0] == "3":
        return
    if card[0] in memory.theirs and not view.rules.freezes(view.pile):
        yield claims.FeedsMeld(card, memory.theirs[card[0]])
    if memory.known[card[0]] >= 2:
        yield claims.HoldsPair(card)
    if _together(view, card) >= 2:
        yield claims.ThrowsOwn(card, _together(view, card))


def _between_discards(view: CanastaView, card: Card, other: Card) -> Iterator[Claim]:
    memory = Memory(view)
    shared_faults = {type(fault) for fault in _faults(view, card, memory)}
    for fault in _faults(view, other, memory):
        is_fewer = card not in WILD and _together(view, card) < _together(view, other)
        if type(fault) not in shared_faults or (isinstance(fault, claims.ThrowsOwn) and is_fewer):
            yield fault
    if WILD.isdisjoint((card, other)) and "3" not in (card[0], other[0]):
        if memory.out[card[0]] < memory.out[other[0]]:
            yield claims.FewerUnseen(card, memory.out[card[0]], other, memory.out[other[0]])
        if VALUE[card] > VALUE[other]:
            yield shared.Dearer(card, VALUE[card], other, VALUE[other])


def _reasons(view: CanastaView, better: Move, other: Move) -> Iterator[Claim]:
    if _goes_out(view, other) and not _goes_out(view, better):
        side = view.to_move % 2
        yield claims.PlaysOn(view.tally(side).score, view.tally(1 - side).score)
    shared_merits = list(_merits(view, other))
    merits = [merit for merit in _merits(view, better) if merit not in shared_merits]
    yield from (
        merit for merit in merits if not isinstance(merit, shared.LaysPoints | shared.Opens)
    )
    if wilds_in(better.played) < wilds_in(other.played):
        yield shared.SavesWild()
    if better.action is Action.DRAW_STOCK and len(view.pile) <= SMALL_PILE:
        yield claims.LeavesPile(len(view.pile))
    if better.action is other.action is Action.DISCARD:
        yield from _between_discards(view, better.cards[0], other.cards[0])
    elif other.action is Action.DISCARD:
        yield from _faults(view, other.cards[0], Memory(view))
    if _lays(other) and not _goes_out(view, better):
        kept, left = (by_kind(_kept(view, move))[0] for move in (better, other))
        for rank, cards in kept.items():
            if rank != "3" and len(cards) >= 2 > len(left.get(rank, ())):
                yield claims.KeepsPair(cards[:2])
    yield from merits


def compare(view: CanastaView, better: Move, other: Move) -> Claim | None:
    return next(_reasons(view, better, other), None)


def describe(view: CanastaView, move: Move) -> Claim | None:
    return next(_merits(view, move), None)
