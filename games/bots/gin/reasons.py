"""Why one gin move is better than another, in card terms worked out from the position."""

from games.bots.gin.opponent_model import model_opponent, unseen_by
from games.bots.gin.position import Position, position_of
from games.bots.gin.shapes import arrange, highest_points, melders, neighbours, places
from games.bots.gin.weights import weights_for
from games.rules import moves
from games.rules.cards import BIT, DECK, card_name, to_mask
from games.rules.moves import Action, Move
from games.rules.views import GinView

_NOTABLY_SAFER = 0.05


class _Kept:
    """The cards that a move leaves in hand, and what one more could do for them."""

    def __init__(self, position: Position, move: Move) -> None:
        hand, arcade = position.hand ^ to_mask(move.cards), position.terms.arcade
        self.name = f"the {card_name(move.cards[0])}" if move.cards else ""
        self.deadwood, self.loose = arrange(hand, arcade)
        self.melded = (hand ^ self.loose).bit_count()
        self.friends = (neighbours(self.loose) & unseen_by(position)).bit_count()
        self.live = self.to_gin = 0
        for place in places(melders(hand) & unseen_by(position)):
            loose = arrange(hand | 1 << place, arcade)[1]
            self.live += loose.bit_count() <= self.loose.bit_count() and not loose >> place & 1
            self.to_gin += loose.bit_count() <= 1


def _draws(count: int) -> str:
    return f"{count or 'no'} live draw{'' if count == 1 else 's'}"


def draw_reason(view: GinView, better: Move) -> str:
    position, upcard = position_of(view), BIT[view.pile[-1]]
    now, name = _Kept(position, moves.DRAW_STOCK), f"The {card_name(view.pile[-1])}"
    with_it, loose = arrange(position.hand | upcard, position.terms.arcade)
    after = with_it - highest_points(loose & ~upcard)
    if better != moves.DRAW_DISCARD:
        if loose & upcard and melders(position.hand) & upcard:
            return f"{name} melds only by breaking up a better meld, and costs you a fresh draw."
        if loose & upcard:
            return f"{name} makes no meld, and your hand has {_draws(now.live)} among the unseen."
        return (
            f"{name} would meld, but leave {after} deadwood against {now.deadwood} now, "
            f"and your hand has {_draws(now.live)} among the unseen."
        )
    if position.terms.arcade and with_it <= view.knock_limit:
        return f"{name} lets you knock at once, with {with_it} deadwood."
    if not loose & upcard:
        return f"{name} melds, and takes your deadwood from {now.deadwood} to {after}."
    if after < now.deadwood:
        return f"{name} makes no meld, but cuts your deadwood from {now.deadwood} to {after}."
    more = (
        melders(position.hand | upcard) & ~melders(position.hand) & unseen_by(position)
    ).bit_count()
    return f"{name} makes no meld yet, but adds {_draws(more)} to your {now.live}."


def ending_reason(view: GinView, better: Move, other: Move) -> str:
    position = position_of(view)
    good, bad = _Kept(position, better), _Kept(position, other)
    if better.action is Action.KNOCK:
        return _knock_reason(view, good, bad, other)
    if other.action is Action.KNOCK:
        hope = f"{_draws(good.to_gin)} to gin" if good.to_gin else _draws(good.live)
        return (
            f"Knocking with {bad.deadwood} on turn {view.turns // 2 + 1} wins little and risks an "
            f"undercut. Throwing {good.name} keeps {hope}, and the chance to undercut in turn."
        )
    if bad.melded < good.melded:
        return (
            f"Throwing {bad.name} breaks into a meld and leaves {bad.deadwood} deadwood; "
            f"{good.name} leaves {good.deadwood}."
        )
    return f"Throwing {good.name} {_discard_reason(position, good, bad, better, other)}."


def _knock_reason(view: GinView, good: _Kept, bad: _Kept, other: Move) -> str:
    if not good.deadwood:
        if view.rules.knocks_by_discarding and not good.name:
            return "All eleven cards meld. That is big gin, which pays 31 and their deadwood."
        return "That is gin: 25 points and their deadwood, with no lay-offs and no undercut."
    if other.action is Action.KNOCK and good.deadwood < bad.deadwood:
        return f"Knocking with {good.name} leaves {good.deadwood}; {bad.name}, {bad.deadwood}."
    if not view.rules.defender_melds:
        return (
            f"With {good.deadwood} deadwood you can knock, and every card they hold counts "
            "against them. Waiting lets them do that to you."
        )
    return (
        f"On turn {view.turns // 2 + 1}, {good.deadwood} deadwood should be well below theirs. "
        f"Playing on has {_draws(good.to_gin)} to gin."
    )


def _discard_reason(position: Position, good: _Kept, bad: _Kept, better: Move, other: Move) -> str:
    if good.to_gin > bad.to_gin:
        return f"keeps {_draws(good.to_gin)} to gin; {bad.name} keeps {bad.to_gin or 'none'}"
    if good.live > bad.live:
        return f"keeps {_draws(good.live)}; {bad.name} keeps {bad.live or 'none'}"
    weights = weights_for(position.terms.arcade)
    wanted = model_opponent(position, 0, weights.holds, weights.wants).wanted
    safe, risky = (wanted[DECK.index(move.cards[0])] for move in (better, other))
    if risky - safe >= _NOTABLY_SAFER:
        return f"is safer: they can meld it about {safe:.0%} of the time, {bad.name} {risky:.0%}"
    if good.deadwood < bad.deadwood:
        return f"leaves {good.deadwood} deadwood; {bad.name} leaves {bad.deadwood}"
    if good.friends > bad.friends:
        return (
            f"keeps {good.friends} unseen cards that pair or join your loose ones; "
            f"{bad.name} keeps {bad.friends}"
        )
    return f"leaves {good.deadwood} deadwood and {_draws(good.live)}, much as {bad.name} does"
