"""Why one draw is better than another, where melds are laid."""

from dataclasses import replace

from games.bots import common_claims
from games.bots.advice import Claim
from games.bots.melding import claims
from games.bots.melding.cards_in_play import live_draws, meld_needing, meld_taking
from games.rules import moves
from games.rules.cards import JOKER, faces, without
from games.rules.melding.engine import MeldingView
from games.rules.melding.laying import Laying
from games.rules.melding.plans import Plan, Planner
from games.rules.moves import Action, Move

_FEW_CARDS = 3
_LOW = 5  # points


def to_the_end(out: Plan) -> tuple[str, ...]:
    return tuple(map(str, (*out.moves, *map(moves.discard, out.end.held))))


def compare_draws(view: MeldingView, better: Move, other: Move) -> Claim | None:
    if better.action is Action.DRAW_STOCK:
        return _against_digging(view, other.depth) if other.depth > 1 else _for_leaving(view)
    taking = _for_taking(view, better.depth)
    if other.depth > better.depth and not isinstance(taking, claims.DrawGoesOut):
        return _against_digging(view, other.depth)
    return taking


def _taking(view: MeldingView, depth: int) -> Laying:
    return replace(view.laying, held=view.hand + view.pile[-depth:], owed=view.pile[-depth])


def _for_taking(view: MeldingView, depth: int) -> Claim | None:
    card, laying = view.pile[-depth], _taking(view, depth)
    planner = Planner(laying, view.rules.values)
    if out := planner.way_out():
        return claims.DrawGoesOut(card, to_the_end(out))
    if card == JOKER and depth == 1:
        return claims.TakesJoker()
    if depth == 1 and (meld := meld_needing(card, laying.held, view)):
        return claims.UpcardPlays(meld, card, lays_off=False)
    if depth == 1 and laying.may_lay_off and (meld := meld_taking(card, view)):
        return claims.UpcardPlays(meld, card, lays_off=True)
    plan = planner.best()
    if count := len(laying.held) - len(plan.end.held):
        return claims.DrawLays(card, depth, count, tuple(map(str, plan.moves)))
    if depth > 1:
        return None
    before = len(live_draws(view.hand, view))
    after = max(len(live_draws(without(laying.held, [each]), view)) for each in view.hand)
    return common_claims.UpcardAddsDraws(card, before, after) if after > before else None


def _against_digging(view: MeldingView, depth: int) -> Claim:
    card, points = view.pile[-depth], view.rules.points(view.pile[1 - depth :])
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move)
    if fewest <= _FEW_CARDS:
        return claims.DrawFillsHand(card, points, fewest)
    return claims.DrawAddsPoints(card, depth - 1, points)


def _for_leaving(view: MeldingView) -> Claim | None:
    card, laying = view.pile[-1], _taking(view, 1)
    # A card that goes out as the discard is of use too, though it is never laid.
    if card == JOKER or Planner(replace(laying, owed=None), view.rules.values).way_out():
        return None
    if not any(replace(laying, may_lay_off=True).moves_with(card)):
        return claims.UpcardUnplayable(card, len(live_draws(view.hand, view)))
    if view.rules.scores_every_seat and view.rules.values[card] <= _LOW:
        return claims.UpcardIsLow(card, view.rules.values[card])
    if all(
        JOKER in faces(move.cards) for move in replace(laying, may_lay_off=True).moves_with(card)
    ):
        return claims.UpcardNeedsJoker(card)
    if any(replace(laying, table=()).moves_with(card)):
        return None
    meld = meld_taking(card, view)
    return claims.UpcardOnlyLaysOff(meld, card) if meld else None
