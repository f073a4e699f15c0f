"""The gin coach: the Expert's judgement of each move, and of a hand, for hints and reviews."""

from games.bots.advice import Belief, Option
from games.bots.gin import expert, turns
from games.bots.gin.judgement import draw_worths, endings
from games.bots.gin.opponent_model import model_opponent
from games.bots.gin.position import position_of
from games.bots.gin.reasons import compare, describe, gin_bonus
from games.bots.gin.shapes import arrange, highest_points, melders, places
from games.bots.gin.weights import weights_for
from games.rules import moves
from games.rules.cards import BIT, DECK, Cards, to_mask
from games.rules.gin.melds import deadwood
from games.rules.gin.variant import GinView
from games.rules.moves import Action, Move
from games.rules.state import Phase

__all__ = ["appraise", "beliefs", "compare", "describe", "penalty", "strength"]

# The least that it costs: each turn sheds about this much of the opponent's deadwood.
_WAITING_WITH_GIN = 3.0


def _worths(view: GinView) -> dict[Move, float]:
    position = position_of(view)
    weights = weights_for(position.terms.arcade)
    if view.phase is Phase.DRAW:
        stock, upcard = draw_worths(position, BIT[view.pile[-1]], weights)
        return {move: upcard if move == moves.DRAW_DISCARD else stock for move in view.legal}
    opponent = model_opponent(position, 0, weights.holds, weights.wants)
    found = endings(position, opponent, places(position.hand & ~turns.taken(view)), weights)
    worths = {turns.ending(each.place, each.knocks): each.worth for each in found}
    return {move: worth for move, worth in worths.items() if move in view.legal}


def appraise(view: GinView, also: Move | None = None) -> list[Option]:
    """Every legal move, the Expert's first. `also` matters only where melds are laid."""
    worths, best = _worths(view), expert.play(view)

    def worth(move: Move) -> float:
        """The Expert rules some moves out unjudged, so none may stand above its choice."""
        behind = 0.0
        if best.action is move.action is Action.KNOCK:
            if not (left := turns.deadwood_after(view, move)):
                # One gin differs from another by its bonus alone.
                return worths[best] - (gin_bonus(view, best) - gin_bonus(view, move))
            behind = left - turns.deadwood_after(view, best)
        elif best.action is Action.KNOCK and not turns.deadwood_after(view, best):
            behind = _WAITING_WITH_GIN
        return min(worths[move], worths[best] - behind)

    options = [Option(move, worth(move) * view.multiplier) for move in worths]
    return sorted(options, key=lambda option: (option.move != best, -option.worth))


def beliefs(view: GinView) -> Belief:
    position = position_of(view)
    weights = weights_for(position.terms.arcade)
    held = model_opponent(position, 0, weights.holds, weights.wants).held
    return Belief(1 - view.to_move, dict(zip(DECK, held, strict=True)))


def penalty(hand: Cards, view: GinView) -> int:
    return deadwood(hand, view.rules)


def strength(hand: Cards, view: GinView) -> float:
    """Low deadwood and many melding cards. Eleven cards are judged without their worst."""
    held = to_mask(hand)
    left, loose = arrange(held, not view.rules.knocks_by_discarding)
    worst = highest_points(loose) if len(hand) > 10 else 0
    return worst - left + 1.5 * (melders(loose) & ~held).bit_count()
