"""Finding a first meld, a way to take the pile and a way to go out. Each is found if it exists."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules import moves
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.melds import CANASTA, MOST_WILDS, VALUE, by_kind, points, wilds_in
from games.rules.cards import Cards, without
from games.rules.moves import Action, Move


class Part(NamedTuple):
    """What a move lays of one rank."""

    rank: str
    naturals: int
    wilds: int
    makes_canasta: bool


class Plan(NamedTuple):
    wilds: int
    cards: int
    worth: int
    parts: tuple[Part, ...]


def _parts(draft: CanastaDraft, rank: str, held: int, meld: Cards, wilds: int) -> Iterator[Part]:
    is_top = draft.owed is not None and rank == draft.owed[0]
    fewest = 3 if is_top and draft.is_frozen else int(is_top) if meld else 2
    room = 0 if rank == "3" else min(MOST_WILDS - wilds_in(meld), wilds)
    if not is_top and not meld:
        yield Part(rank, 0, 0, False)
    for naturals in range(fewest, held + 1):
        for used in range(room + 1):
            if (size := len(meld) + naturals + used) >= 3:
                yield Part(rank, naturals, used, len(meld) < CANASTA <= size)


def _plans(draft: CanastaDraft, *, going_out: bool) -> list[Plan]:
    """For each count of wild cards, cards and canastas, the legal plan that is worth most."""
    (ranks, wilds), own = by_kind(draft.held), draft.own
    in_hand, lacking = len(draft.kept), max(draft.needed - draft.canastas, 0)
    spare = 1 - (in_hand - len(draft.held)) if going_out else in_hand
    best: dict[tuple[int, int, int], tuple[int, tuple[Part, ...]]] = {(0, 0, 0): (0, ())}
    seen = 0
    for rank in sorted(ranks.keys() | own.keys()):
        held, meld = len(ranks.get(rank, ())), own.get(rank, (0, ()))[1]
        seen += held
        usable = held if going_out or rank != "3" else 0
        parts, value = list(_parts(draft, rank, usable, meld, len(wilds))), VALUE[rank + "S"]
        before, best = best, {}
        for (used, laid, made), (worth, chosen) in before.items():
            for part in parts:
                key = (
                    used + part.wilds,
                    laid + part.naturals,
                    min(made + part.makes_canasta, lacking),
                )
                total = worth + value * part.naturals
                fits = key[0] <= len(wilds) and seen - key[1] <= spare
                if fits and (key not in best or total > best[key][0]):
                    best[key] = total, ((*chosen, part) if part.naturals or part.wilds else chosen)
    found = []
    for (used, laid, made), (worth, chosen) in best.items():
        plan = Plan(used, used + laid, worth + points(wilds[:used]), chosen)
        is_out = in_hand - plan.cards < 2
        excused = draft.is_open or (is_out and not draft.took_pile)
        if chosen and is_out == going_out and (made == lacking or not is_out):
            found += [plan] if excused or plan.worth >= draft.minimum else []
    return found


def _as_move(draft: CanastaDraft, plan: Plan) -> Move:
    top = (draft.owed,) if draft.owed else ()
    (ranks, wilds), own = by_kind(without(draft.held, top)), draft.own
    steps = [moves.DRAW_DISCARD] * len(top)
    for part in sorted(plan.parts, key=lambda part: not top or part.rank != top[0][0]):
        naturals = (top if top and part.rank == top[0][0] else ()) + ranks.get(part.rank, ())
        cards, wilds = naturals[: part.naturals] + wilds[: part.wilds], wilds[part.wilds :]
        number = own[part.rank][0] if part.rank in own else None
        steps.append(Move(Action.LAYOFF if number else Action.MELD, cards, number))
    return moves.joined(steps)


def openings(draft: CanastaDraft) -> list[Move]:
    """The first meld with the fewest wild cards, and the one with the fewest cards."""
    if points(draft.held) < draft.minimum or not (plans := _plans(draft, going_out=False)):
        return []
    thrifty = min(plans), min(plans, key=lambda plan: (plan.cards, plan.wilds))
    return [_as_move(draft, plan) for plan in dict.fromkeys(thrifty)]


def ways_out(draft: CanastaDraft) -> list[Move]:
    """The move that leaves at most one card and lays the most, if there is any."""
    (ranks, _), own = by_kind(draft.held), draft.own
    stranded = sum(len(cards) == 1 and rank not in own for rank, cards in ranks.items())
    if stranded + len(draft.kept) - len(draft.held) > 1:
        return []
    plans = _plans(draft, going_out=True)
    return [_as_move(draft, max(plans, key=lambda plan: _score(draft, plan)))] if plans else []


def _score(draft: CanastaDraft, plan: Plan) -> tuple[int, int, int]:
    own = draft.own
    spoiled = sum(
        bool(part.wilds) and part.naturals + len(meld) >= CANASTA and not wilds_in(meld)
        for part in plan.parts
        for meld in [own.get(part.rank, (0, ()))[1]]
    )
    return sum(part.makes_canasta for part in plan.parts), -spoiled, plan.worth
