"""Finds a true claim for why one move is better than another, where melds are laid."""

from games.bots.advice import Claim
from games.bots.melding import claims
from games.bots.melding.cards_in_play import card_count, live_draws, meld_taking
from games.bots.melding.discard_reasons import compare_discards
from games.bots.melding.draw_reasons import compare_draws, to_the_end
from games.rules.cards import JOKER, by_rank, faces, without
from games.rules.classic.variant import ClassicView
from games.rules.melding.engine import LAYING, MeldingView
from games.rules.melding.melds import fits
from games.rules.melding.plans import Planner
from games.rules.moves import Action, Move
from games.rules.state import MAX_TURNOVERS, MAX_TURNS, Phase


def compare(view: MeldingView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    if view.phase is Phase.DRAW:
        return compare_draws(view, better, other)
    if better.action is not Action.DISCARD:
        return (
            describe(view, better) if other.action is Action.DISCARD else _lays(view, better, other)
        )
    if len(view.hand) == 1:
        return claims.GoesOut(())
    if is_last_turn(view):
        return _sheds_more(view, better, other)
    if other.action is Action.DISCARD:
        return compare_discards(view, better.cards[0], other.cards[0])
    return _holds_back(view, better, other)


def describe(view: MeldingView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    if view.phase is Phase.DRAW:
        return None
    if move.action is not Action.DISCARD:
        return _goes_out(view, move) or claims.LaysPoints(view.rules.points(faces(move.cards)))
    if len(view.hand) == 1:
        return claims.GoesOut(())
    draws = len(live_draws(without(view.hand, move.cards), view))
    return claims.Keeps(move.cards[0], draws) if draws and not is_last_turn(view) else None


def is_last_turn(view: MeldingView) -> bool:
    turns_over = isinstance(view, ClassicView) and view.turnovers < MAX_TURNOVERS
    return not (view.stock_size or turns_over) or view.turns + 1 >= MAX_TURNS


def _sheds_more(view: MeldingView, better: Move, other: Move) -> Claim | None:
    """In Classic the last turn leaves the hand void, so there no discard is better."""
    if other.action is not Action.DISCARD or not view.rules.scores_every_seat:
        return None
    [card], [instead], values = better.cards, other.cards, view.rules.values
    figures = card, values[card], instead, values[instead]
    return claims.ShedsMore(*figures) if values[card] > values[instead] else None


def _rummy_doubles(view: MeldingView) -> bool:
    """Whether going out in this turn would be Rummy."""
    if not isinstance(view, ClassicView):
        return False
    return view.rules.rummy_doubles and view.to_move not in view.opened


def _goes_out(view: MeldingView, move: Move) -> Claim | None:
    if not (out := Planner(view.laying.after(move), view.rules.values).way_out()):
        return None
    return (claims.GoesOutForRummy if _rummy_doubles(view) else claims.GoesOut)(to_the_end(out))


def _lays(view: MeldingView, better: Move, other: Move) -> Claim | None:
    if _goes_out(view, other):
        return None
    if out := _goes_out(view, better):
        return out
    if JOKER in faces(other.cards) and JOKER not in faces(better.cards):
        return claims.SparesJoker()
    plan, instead = (
        Planner(view.laying.after(move), view.rules.values).best() for move in (better, other)
    )
    if view.rules.points(plan.end.held) >= view.rules.points(instead.end.held):
        return None
    return claims.LaysInAll(len(view.hand) - len(plan.end.held), tuple(map(str, plan.moves)))


def _holds_back(view: MeldingView, discard: Move, laying: Move) -> Claim | None:
    if _goes_out(view, laying):
        return None
    if JOKER in faces(laying.cards) and JOKER not in discard.cards:
        return claims.KeepsJoker(discard.cards[0])
    if _rummy_doubles(view) and view.log[-1].move.action not in LAYING:
        return claims.KeepsRummy(discard.cards[0])
    after = view.laying.after(laying)
    # After this turn's discard and the next draw, the hand is this size again.
    if len(after.held) - view.rules.last_discard < 3 <= len(view.hand) - view.rules.last_discard:
        return claims.TooFewToMeld()
    meld, unseen = after.table[(laying.meld or 0) - 1], card_count(view).unseen
    opened = [c for c in unseen if fits(c, meld, view.rules.ace_high) and not meld_taking(c, view)]
    return claims.OpensLayoffs(by_rank(opened)) if opened else None
