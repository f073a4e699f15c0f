"""Shows that a knock can be undercut, by finding a hand that would do it."""

from games.bots.card_count import CardCount
from games.bots.gin.shapes import arrange, places
from games.rules.cards import Cards, from_mask, to_mask
from games.rules.gin.melds import EVERY_SUIT
from games.rules.gin.showdown import show_down
from games.rules.gin.variant import GinRules
from games.rules.results import Outcome

_HAND_SIZE = 10
_MELDS_OF_THREE = [
    *(0b111 << 13 * suit + low for low in range(11) for suit in range(4)),
    *((EVERY_SUIT ^ 1 << 13 * suit) << rank for rank in range(13) for suit in range(4)),
]


def undercutting_hand(rules: GinRules, kept: Cards, count: CardCount) -> Cards | None:
    """One that the opponent may hold. The search is greedy, so None does not prove safety."""
    shown, arcade = to_mask(count.shown), not rules.knocks_by_discarding
    possible = shown | to_mask(count.unseen)
    melds = [meld for meld in _MELDS_OF_THREE if meld & possible == meld]
    melds.sort(key=lambda meld: -(meld & shown).bit_count())
    for first in melds:
        melded = 0
        for meld in (first, *melds):
            if not meld & melded and (shown | melded | meld).bit_count() <= _HAND_SIZE:
                melded |= meld
        hand = shown | melded
        while hand.bit_count() < _HAND_SIZE:
            longer = [hand | 1 << place for place in places(possible & ~hand)]
            hand = min(longer, key=lambda each: arrange(each, arcade)[0])
        if show_down(rules, 0, kept, from_mask(hand)).outcome is Outcome.UNDERCUT:
            return from_mask(hand)
    return None
