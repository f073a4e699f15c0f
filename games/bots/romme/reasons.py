"""Why one Rommé move is better than another, from facts that the seat can see."""

from collections.abc import Iterator

from games.bots.advice import Claim
from games.bots.meld_pairs import near_cards
from games.bots.opening import claims as shared
from games.bots.romme import claims, turns
from games.bots.romme.evaluation import wanted_by
from games.rules.cards import JOKER, Card
from games.rules.moves import Action, Move
from games.rules.romme.melds import VALUE, points
from games.rules.romme.variant import RommeView


def _lays(move: Move) -> bool:
    return move.steps[-1].action in (Action.MELD, Action.LAYOFF)


def _goes_out(view: RommeView, move: Move) -> bool:
    if move.action is Action.DISCARD:
        return len(view.hand) == 1
    return _lays(move) and len(view.draft.made(move).held) == 1


def _merits(view: RommeView, move: Move) -> Iterator[Claim]:
    if _goes_out(view, move):
        yield shared.GoesOut()
    for step in move.steps:
        if step.action is Action.SWAP:
            yield claims.FreesJoker(step.cards[0])
    if move.action is Action.DRAW_DISCARD and move.then:
        yield claims.UsesDiscard(view.pile[-1])
    elif _lays(move) and not view.draft.is_open:
        yield shared.Opens(len(move.played))
    elif _lays(move):
        yield shared.LaysPoints(points(move.played))


def _faults(view: RommeView, card: Card) -> Iterator[Claim]:
    """Of a discard, the gravest first."""
    loose = turns.loose_cards(view.draft)
    if card not in loose:
        yield claims.BreaksMeld(card, next(m for m in view.arrangement.melds if card in m))
    for meld in view.melds:
        if card in wanted_by((meld.cards,), view.rules.one_joker):
            yield claims.FitsTable(card, meld.cards)
    if loose.count(card) == 1 and (near := near_cards(card, loose)):
        yield claims.BreaksPair(card, (card, near[0]))


def _reasons(view: RommeView, better: Move, other: Move) -> Iterator[Claim]:
    shared_merits = list(_merits(view, other))
    merits = [merit for merit in _merits(view, better) if merit not in shared_merits]
    yield from (
        merit for merit in merits if not isinstance(merit, shared.LaysPoints | shared.Opens)
    )
    if other.action is Action.DISCARD:
        is_discard = better.action is Action.DISCARD
        excused = {type(fault) for fault in _faults(view, better.cards[0])} if is_discard else ()
        yield from (fault for fault in _faults(view, other.cards[0]) if type(fault) not in excused)
        if is_discard and VALUE[card := better.cards[0]] > VALUE[kept := other.cards[0]]:
            yield shared.Dearer(card, VALUE[card], kept, VALUE[kept])
    if _lays(other) and not _lays(better) and not view.draft.is_open:
        yield claims.HoldsOn()
    if better.played.count(JOKER) < other.played.count(JOKER):
        yield shared.SavesWild()
    if not _lays(better) and any(step.action is Action.MELD for step in other.steps):
        yield claims.HidesMeld()
    yield from merits


def compare(view: RommeView, better: Move, other: Move) -> Claim | None:
    return next(_reasons(view, better, other), None)


def describe(view: RommeView, move: Move) -> Claim | None:
    return next(_merits(view, move), None)
