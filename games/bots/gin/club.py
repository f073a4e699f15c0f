"""Club: takes the upcard only into a meld, looks a draw ahead, throws safely, knocks patiently."""

from games.bots.gin import turns
from games.bots.gin.judgement import NO_CARD, sensible_discards
from games.bots.gin.opponent_model import unseen_by
from games.bots.gin.position import Position, position_of
from games.bots.gin.shapes import arrange, highest_points, melders, neighbours, places
from games.rules.cards import BIT
from games.rules.gin.variant import GinView
from games.rules.moves import Move
from games.rules.state import Phase

EARLY_TURNS = 6  # three each; after them it plays for gin or an undercut
# In points of deadwood.
_NEXT_DRAWS, _A_CARD_MELDED, _GIN, _A_LOOSE_CARD = 1.8, 1.2, 2.0, 2.5
_A_LIVE_NEIGHBOUR, _NEAR_A_CARD_TAKEN = 0.3, 3.6


def play(view: GinView) -> Move:
    position = position_of(view)
    if view.phase is Phase.DRAW:
        return turns.draw(view, takes(position, BIT[view.pile[-1]]))
    chosen = turns.ending(*ends_turn(position, turns.taken(view)))
    return chosen if chosen in view.legal else turns.best_knock(view, chosen)


def takes(position: Position, upcard: int) -> bool:
    deadwood = arrange(position.hand, position.terms.arcade)[0]
    with_it, loose = arrange(position.hand | upcard, position.terms.arcade)
    if position.terms.arcade and with_it <= position.terms.limit:
        return True
    return not loose & upcard and with_it - highest_points(loose) < deadwood


def ends_turn(position: Position, taken: int) -> tuple[int, bool]:
    """The place of the card to throw, and whether to knock."""
    terms = position.terms
    if arrange(position.hand, terms.arcade)[0] <= (terms.limit if terms.arcade else 0):
        return NO_CARD, True
    discards = sensible_discards(position, taken)
    lowest, place = min([(arrange(position.hand ^ 1 << p, terms.arcade)[0], p) for p in discards])
    if not terms.arcade and lowest <= (terms.limit if position.turns < EARLY_TURNS else 0):
        return place, True
    return min([(_burden(position, p) + _risk(position, 1 << p), p) for p in discards])[1], False


def _burden(position: Position, thrown: int) -> float:
    """The kept cards' deadwood, less what their best next draws promise."""
    hand, unseen, arcade = position.hand ^ 1 << thrown, unseen_by(position), position.terms.arcade
    deadwood, loose = arrange(hand, arcade)
    promise = 0.0
    for place in places(melders(hand) & unseen):
        with_it, still_loose = arrange(hand | 1 << place, arcade)
        after = with_it - highest_points(still_loose)
        melded = loose.bit_count() + 1 - still_loose.bit_count()
        promise += max(0, deadwood - after) + _A_CARD_MELDED * melded + _GIN * (after == 0)
    far_from_gin = 0.0 if arcade else _A_LOOSE_CARD * loose.bit_count()
    return deadwood + far_from_gin - _NEXT_DRAWS * promise / unseen.bit_count()


def _risk(position: Position, card: int) -> float:
    """How much the opponent may want the card."""
    unseen, trail = unseen_by(position), position.trail
    if not melders(unseen | trail.shown) & card:
        return 0.0
    risk = _A_LIVE_NEIGHBOUR * (neighbours(card) & unseen).bit_count()
    if neighbours(trail.thrown) & card:
        risk /= 5
    if neighbours(trail.shown) & card:
        risk += _NEAR_A_CARD_TAKEN
    return risk / 3 if position.terms.arcade else risk  # Arcade is a race to the first knock
