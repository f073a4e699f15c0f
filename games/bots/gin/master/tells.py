"""The course of the opponent's play, and what it says of their hand as a whole."""

from typing import NamedTuple

from games.bots.gin.position import Position, discard_points, unpacked
from games.bots.gin.shapes import arrange, highest_points, neighbours, points_of

REMEMBERED = 10


class Tells(NamedTuple):
    turns_played: float
    stock_left: float
    opponent_led: float
    limit: float
    need: float
    their_need: float
    takes: float
    shown_points: float
    shown_melded: float
    highest_shown: float
    lowest_discard: float
    mean_discard: float
    # One who always throws its highest card goes higher only with a card just drawn.
    rises: float
    rises_after_takes: float
    pairs_broken: float
    high_cards_gone: float


class Outlook(NamedTuple):
    """Chances. The first network predicts them from the tells."""

    deadwood_to_2: float
    deadwood_to_5: float
    deadwood_to_10: float
    deadwood_to_20: float
    deadwood_to_35: float
    one_card_loose: float
    two_cards_loose: float
    four_cards_loose: float
    knocks_at_once: float  # as a habit
    knocks_next: float
    gin_next: float


TELLS = (
    *Tells._fields,
    *(f"discard_{ago}_ago" for ago in range(REMEMBERED)),
    *(f"take_{ago}_ago" for ago in range(REMEMBERED)),
)
_COURT_AND_TENS = 0b1111 << 9 | 0b1111 << 22 | 0b1111 << 35 | 0b1111 << 48


def tells(position: Position) -> list[float]:
    trail, terms = position.trail, position.terms
    lowest, earlier = 10, 0
    rises = rises_after_takes = pairs_broken = 0.0
    for ago in range(REMEMBERED - 1, -1, -1):
        card = unpacked(trail.discards, ago)
        if card:
            rise = max(0, highest_points(card) - lowest)
            rises += rise
            rises_after_takes += (rise > 0) * (trail.takes >> ago & 1)
            pairs_broken += neighbours(earlier) & card > 0
            lowest, earlier = min(lowest, highest_points(card)), earlier | card
    summary = Tells(
        turns_played=min(position.turns, 40) / 15,
        stock_left=position.stock / 30,
        opponent_led=1.0 * (position.turns % 2),
        limit=terms.limit / 10,
        need=min(terms.need, 120) / 100,
        their_need=min(terms.their_need, 120) / 100,
        takes=min(trail.takes.bit_count(), 6) / 2,
        shown_points=points_of(trail.shown) / 15,
        shown_melded=(trail.shown ^ arrange(trail.shown, terms.arcade)[1]).bit_count() / 3,
        highest_shown=highest_points(trail.shown) / 10,
        lowest_discard=lowest / 10,
        mean_discard=points_of(earlier) / max(earlier.bit_count(), 1) / 10,
        rises=rises / 15,
        rises_after_takes=rises_after_takes,
        pairs_broken=pairs_broken / 3,
        high_cards_gone=((position.hand | position.pile) & _COURT_AND_TENS).bit_count() / 10,
    )
    found = list(summary)
    for ago in range(REMEMBERED):
        found.append(discard_points(trail, ago) / 10)
    for ago in range(REMEMBERED):
        found.append(1.0 * (trail.takes >> ago & 1))
    return found
