"""A short list of moves. Every kind that is possible is on it, but not every choice of cards."""

from collections.abc import Iterator

from games.rules import moves
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.melds import CANASTA, MOST_WILDS, by_kind, wilds_in
from games.rules.canasta.search import openings, ways_out
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import Action, Move


def takings(draft: CanastaDraft) -> list[Move]:
    """Ways to take the pile."""
    if draft.stop():
        return []
    (ranks, wilds), top = by_kind(draft.held), draft.pile[-1]
    alike, (number, _) = ranks.get(top[0], ()), draft.own.get(top[0], (None, ()))
    if len(alike) < (2 if draft.is_frozen else 0 if number else 1):
        return []
    taken = draft.after(moves.DRAW_DISCARD)
    if not draft.is_open:
        return openings(taken) + ways_out(taken)
    action = Action.LAYOFF if number else Action.MELD
    helpers = [()] if number and not draft.is_frozen else [alike[:2], alike[:1] + wilds[:1]]
    plain = (moves.joined([moves.DRAW_DISCARD, Move(action, (top, *h), number)]) for h in helpers)
    return list(dict.fromkeys([*filter(draft.allows, plain), *ways_out(taken)]))


def why_no_taking(draft: CanastaDraft) -> IllegalMove:
    """For a seat that has no way to take the pile."""
    if stop := draft.stop():
        return stop
    (ranks, wilds), top = by_kind(draft.held), draft.pile[-1]
    alike = len(ranks.get(top[0], ()))
    if draft.is_frozen and alike < 2:
        return IllegalMove(Fault.FROZEN if draft.is_open else Fault.FROZEN_UNTIL_OPEN)
    if not draft.is_frozen and top[0] not in draft.own and (not alike or alike + len(wilds) < 2):
        return IllegalMove(Fault.CANNOT_LAY_BURIED, card=top)
    if not draft.is_open:
        return IllegalMove(Fault.NO_OPENING_WITH, card=top, minimum=draft.minimum)
    return IllegalMove(Fault.KEEP_TWO if draft.needed == 1 else Fault.KEEP_TWO_UNTIL_TWO)


def single_steps(draft: CanastaDraft) -> Iterator[Move]:
    """For a side that has melded."""
    (ranks, wilds), own = by_kind(draft.held), draft.own
    lacking = draft.needed - draft.canastas
    for rank in sorted((ranks.keys() | own.keys()) - {"3"}):
        alike, (number, meld) = ranks.get(rank, ()), own.get(rank, (None, ()))
        room, short = MOST_WILDS - wilds_in(meld), CANASTA - len(meld) - len(alike)
        found = [alike[:1], alike, wilds[: min(room, 1)]] if meld else [alike[:3], alike]
        if not meld and len(alike) == 2:
            found.append(alike + wilds[:1])
        if 0 < short <= min(room, len(wilds)):
            found.append(alike + wilds[:short])
        for cards in dict.fromkeys(filter(None, found)):
            size = len(meld) + len(cards)
            may_go_out = lacking <= (len(meld) < CANASTA <= size)
            if size >= 3 and (len(draft.held) - len(cards) >= 2 or may_go_out):
                yield Move(Action.LAYOFF if meld else Action.MELD, cards, number)


def layings(draft: CanastaDraft) -> list[Move]:
    found = single_steps(draft) if draft.is_open else openings(draft)
    return list(dict.fromkeys([*found, *ways_out(draft)]))
