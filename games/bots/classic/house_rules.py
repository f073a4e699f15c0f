"""Fits the Classic players, who reckon with 52 cards and a last discard, to other tables.

Going out and playing jokers are settled here. For all else a player sees its hand without them.
"""

from dataclasses import replace

from games.bots.classic.evaluation import Evaluation
from games.rules import moves
from games.rules.cards import JOKER, faces
from games.rules.classic.variant import ClassicView
from games.rules.melding.laying import Laying
from games.rules.melding.plans import Plan, Planner
from games.rules.moves import Action, Move
from games.rules.state import Phase

CLOSE = 2  # a rival with so few cards may go out next, so jokers are laid
# The Expert's ratings, in points, of moves that its evaluation does not cover.
SETTLED = 2.0
JOKER_LAID_EARLY = -2.0
JOKER_THROWN = -15.0


def without_jokers(view: ClassicView) -> ClassicView:
    if JOKER not in view.hand:
        return view
    return replace(view, hand=tuple(card for card in view.hand if card != JOKER))


def settled(view: ClassicView, *, patient: bool = True) -> Move | None:
    """A patient player holds its jokers until they take it out, or a rival is close."""
    if not view.rules.jokers and view.rules.last_discard:
        return None
    plain = [card for card in view.hand if card not in (JOKER, view.taken)]
    if view.phase is Phase.DRAW:
        drawn = replace(view.laying, held=(*view.hand, view.pile[-1]))
        if view.pile[-1] == JOKER or _way_out(view, drawn):
            return moves.DRAW_DISCARD
        return None if plain else moves.DRAW_STOCK
    if out := _way_out(view, view.laying):
        return out.moves[0] if out.moves else moves.discard(view.hand[0])
    rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move)
    if JOKER in view.hand and (not patient or not plain or min(rivals) <= CLOSE):
        plan = Planner(view.laying, view.rules.values).best()
        # Two cards or fewer could never meld again.
        if plan.moves and (patient or len(plan.end.held) > 3 or not plain):
            return plan.moves[0]
    return None if plain else moves.discard(JOKER)


def worths(view: ClassicView, evaluation: Evaluation) -> dict[Move, float]:
    """Extends an evaluation of the hand without its jokers to every listed move."""
    plain, chosen = evaluation.view, settled(view)
    if not chosen and plain is view:
        return evaluation.worths()
    judged = bool(plain.hand) and not (view.phase is Phase.DRAW and view.upcard == JOKER)
    known = {
        m: worth for m, worth in (evaluation.worths() if judged else {}).items() if m in view.legal
    }
    best, worst = max(known.values(), default=0.0), min(known.values(), default=0.0)
    out, found = max(evaluation.going_out(), best), {}
    for move in view.legal:
        if move.action is Action.DISCARD:
            found[move] = known.get(move, worst + JOKER_THROWN)
        elif _surely_goes_out(view, move):
            found[move] = out + SETTLED
        else:
            found[move] = known.get(move, best + JOKER_LAID_EARLY)
    if chosen:
        steps = [move for move in view.legal if _is_step(move, chosen)] or view.legal
        found[max(steps, key=found.__getitem__)] = max(*found.values(), best + SETTLED)
    return found


def _surely_goes_out(view: ClassicView, move: Move) -> bool:
    if move.action is Action.DRAW_STOCK:  # Whatever it brings can be the last discard.
        return (
            not Planner(replace(view.laying, keeps_discard=False), view.rules.values)
            .best()
            .end.held
        )
    if move.action is Action.DRAW_DISCARD:
        return bool(_way_out(view, replace(view.laying, held=(*view.hand, view.pile[-1]))))
    return bool(_way_out(view, view.laying.after(move)))


def _is_step(move: Move, whole: Move) -> bool:
    same_place = (move.action, move.meld) == (whole.action, whole.meld)
    return same_place and set(faces(move.cards)) <= set(faces(whole.cards))


def _way_out(view: ClassicView, laying: Laying) -> Plan | None:
    return Planner(laying, view.rules.values).way_out()
