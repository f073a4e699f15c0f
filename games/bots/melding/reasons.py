"""Finds a true claim for why one move is better than another, where melds are laid."""

from collections import Counter
from dataclasses import replace

from games.bots.advice import Claim
from games.bots.meld_pairs import near_cards, pairs_for
from games.bots.melding import claims
from games.bots.pile_memory import PileMemory
from games.rules import moves
from games.rules.cards import JOKER, Card, faces
from games.rules.melding.engine import MeldingView
from games.rules.melding.laying import Laying
from games.rules.melding.melds import fits
from games.rules.melding.plans import Plan, Planner
from games.rules.moves import Action, Move
from games.rules.rummy500.variant import Rummy500View
from games.rules.state import MAX_TURNS, Phase

_FEW_CARDS = 3


def compare(view: MeldingView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    if view.phase is Phase.DRAW:
        if better.action is Action.DRAW_DISCARD:
            return _for_taking(view, better.depth)
        return _for_leaving(view, other.depth)
    if better.action is not Action.DISCARD:
        return describe(view, better) if other.action is Action.DISCARD else _goes_out(view, better)
    if len(view.hand) == 1:
        return claims.GoesOut(())
    if other.action is Action.DISCARD:
        return _for_discarding(view, better.cards[0], other.cards[0])
    keeps_joker = JOKER in faces(other.cards) and JOKER not in better.cards
    return claims.KeepsJoker(better.cards[0]) if keeps_joker else None


def describe(view: MeldingView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    if view.phase is Phase.DRAW:
        return None
    if move.action is Action.DISCARD:
        return claims.GoesOut(()) if len(view.hand) == 1 else None
    return _goes_out(view, move) or claims.LaysPoints(view.rules.points(faces(move.cards)))


def _goes_out(view: MeldingView, move: Move) -> Claim | None:
    out = Planner(view.laying.after(move), view.rules.values).way_out()
    return claims.GoesOut(_to_the_end(out)) if out else None


def _to_the_end(out: Plan) -> tuple[str, ...]:
    return tuple(map(str, (*out.moves, *map(moves.discard, out.end.held))))


def _taking(view: MeldingView, depth: int) -> Laying:
    return replace(view.laying, held=view.hand + view.pile[-depth:], owed=view.pile[-depth])


def _for_taking(view: MeldingView, depth: int) -> Claim | None:
    card, laying = view.pile[-depth], _taking(view, depth)
    planner = Planner(laying, view.rules.values)
    if out := planner.way_out():
        return claims.DrawGoesOut(card, _to_the_end(out))
    if card == JOKER and depth == 1:
        return claims.TakesJoker()
    plan = planner.best()
    count = len(laying.held) - len(plan.end.held)
    return claims.DrawLays(card, depth, count, tuple(map(str, plan.moves))) if count else None


def _for_leaving(view: MeldingView, depth: int) -> Claim | None:
    card = view.pile[-depth]
    if depth > 1:
        fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move)
        points = view.rules.points(view.pile[1 - depth :])
        return claims.DrawFillsHand(card, points, fewest) if fewest <= _FEW_CARDS else None
    freely = replace(_taking(view, 1), may_lay_off=True, keeps_discard=False)
    return None if card == JOKER or any(freely.moves_with(card)) else claims.UpcardUnplayable(card)


def _for_discarding(view: MeldingView, card: Card, other: Card) -> Claim | None:
    if JOKER in (card, other):
        return claims.KeepsJoker(card) if other == JOKER else None
    ace_high, values = view.rules.ace_high, view.rules.values
    fitting = [any(fits(c, meld.cards, ace_high) for meld in view.melds) for c in (card, other)]
    if fitting == [False, True]:
        return claims.GivesLayoff(card, other)
    twins = view.rules.decks(len(view.hand_sizes)) > 1
    if isinstance(view, Rummy500View) and view.stock_size and view.turns + 1 < MAX_TURNS:
        following = (view.to_move + 1) % len(view.hand_sizes)
        reach = Counter([*view.pile, *PileMemory(view).shown[following]])
        safe, given = (
            [pair for pair in pairs_for(each, twins=twins) if Counter(pair) <= reach]
            for each in (card, other)
        )
        # With three cards the next player is sure to have one left for a last discard.
        if given and not safe and view.hand_sizes[following] >= 3:
            return claims.GivesMeld(other, given[0])
    if near_cards(other, view.hand, ace_high, twins) and not near_cards(
        card, view.hand, ace_high, twins
    ):
        return claims.HasPartner(card, other)
    if values[card] > values[other]:
        return claims.ShedsMore(card, values[card], other, values[other])
    return None
