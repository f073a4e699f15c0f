"""The gin coach: the Master's judgement of each move, and of a hand, for hints and reviews."""

from games.bots.advice import Belief, Option
from games.bots.gin import turns
from games.bots.gin.master import player as master
from games.bots.gin.master.judgement import draw_worths, endings, reading_of
from games.bots.gin.master.weights import weights_for
from games.bots.gin.position import position_of
from games.bots.gin.reasons import compare, describe, gin_bonus, live_draws
from games.bots.gin.shapes import arrange, highest_points, melders, places
from games.rules import moves
from games.rules.cards import BIT, DECK, Cards, to_mask
from games.rules.gin.melds import deadwood
from games.rules.gin.variant import GinView
from games.rules.moves import Action, Move
from games.rules.state import Phase

__all__ = ["appraise", "beliefs", "compare", "describe", "live_draws", "penalty", "strength"]

# The least that it costs: each turn sheds about this much of the opponent's deadwood.
_WAITING_WITH_GIN = 3.0


def _worths(view: GinView) -> dict[Move, float]:
    position = position_of(view)
    weights = weights_for(position.terms.arcade)
    reading = reading_of(position, weights)
    if view.phase is Phase.DRAW:
        stock, upcard = draw_worths(position, reading, BIT[view.pile[-1]], weights)
        return {move: upcard if move == moves.DRAW_DISCARD else stock for move in view.legal}
    found = endings(position, reading, places(position.hand & ~turns.taken(view)), weights)
    worths = {turns.ending(each.place, each.knocks): each.worth for each in found}
    return {move: worth for move, worth in worths.items() if move in view.legal}


def appraise(view: GinView, also: Move | None = None) -> list[Option]:
    """Every legal move, the Master's first. `also` matters only where melds are laid."""
    worths, best = _worths(view), master.play(view)

    def worth(move: Move) -> float:
        """The Master rules some moves out unjudged, so none may stand above its choice."""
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
    held = reading_of(position, weights_for(position.terms.arcade)).opponent.held
    return Belief(1 - view.to_move, dict(zip(DECK, held, strict=True)))


def penalty(hand: Cards, view: GinView) -> int:
    return deadwood(hand, view.rules)


def strength(hand: Cards, view: GinView) -> float:
    """Low deadwood and many melding cards. Eleven cards are judged without their worst."""
    held = to_mask(hand)
    left, loose = arrange(held, not view.rules.knocks_by_discarding)
    worst = highest_points(loose) if len(hand) > 10 else 0
    return worst - left + 1.5 * (melders(loose) & ~held).bit_count()
