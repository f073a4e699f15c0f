"""What the cards of a hand make and could make, worked out on bitmasks."""

from games.rules.cards import DECK, VALUE
from games.rules.gin.melds import EVERY_SUIT, SUIT, suit_table
from games.rules.rulesets import ARCADE, GIN

WHOLE_DECK = (1 << 52) - 1
POINTS = [VALUE[card] for card in DECK]
_NO_ACES = WHOLE_DECK ^ EVERY_SUIT
_NO_KINGS = WHOLE_DECK ^ EVERY_SUIT << 12


def _loose_by_holding(longest_run: int) -> list[int]:
    """For each suit and holding in it: deadwood << 52 | the cards that no run takes."""
    deadwood, loose = suit_table(longest_run), [0]
    for held in range(1, SUIT + 1):
        lowest = held & -held
        runs = (lowest * ((1 << length) - 1) for length in range(3, longest_run + 1))
        rests = [held ^ run for run in runs if held & run == run]
        rests = [rest for rest in rests if deadwood[rest] == deadwood[held]]
        loose.append(loose[rests[-1]] if rests else loose[held ^ lowest] | lowest)
    return [
        deadwood[held] << 52 | loose[held] << shift
        for shift in (0, 13, 26, 39)
        for held in range(SUIT + 1)
    ]


_LOOSE = _loose_by_holding(GIN.longest_run) + _loose_by_holding(ARCADE.longest_run)


def _arranged(hand: int, set_ranks: int, table: int) -> int:
    if not set_ranks:
        return (
            _LOOSE[table | hand & SUIT]
            + _LOOSE[table | 1 << 13 | hand >> 13 & SUIT]
            + _LOOSE[table | 2 << 13 | hand >> 26 & SUIT]
            + _LOOSE[table | 3 << 13 | hand >> 39]
        )
    rank = set_ranks & -set_ranks
    later, held = set_ranks ^ rank, hand & rank * EVERY_SUIT
    best = min(_arranged(hand, later, table), _arranged(hand ^ held, later, table))
    if held == rank * EVERY_SUIT:
        for shift in (0, 13, 26, 39):
            best = min(best, _arranged(hand ^ held | rank << shift, later, table))
    return best


def arrange(hand: int, arcade: bool) -> tuple[int, int]:
    """The hand's deadwood, and the loose cards that it is made of."""
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    best = _arranged(hand, c & d & (h | s) | h & s & (c | d), arcade << 15)
    return best >> 52, best & WHOLE_DECK


def places(cards: int) -> list[int]:
    """Where in `DECK` each of the cards stands."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def highest_points(cards: int) -> int:
    return min(((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT).bit_length(), 10)


def above(cards: int) -> int:
    """The next card up, in its suit, from each of these."""
    return cards << 1 & _NO_ACES


def below(cards: int) -> int:
    return cards >> 1 & _NO_KINGS


def adjacent(cards: int) -> int:
    return above(cards) | below(cards)


def whole_ranks(cards: int) -> int:
    """These cards, and all others of their ranks."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT) * EVERY_SUIT


def melders(hand: int) -> int:
    """Every card, held or not, that makes a meld with two others of the hand."""
    up, down = above(hand), below(hand)
    runs = up & down | above(up & hand) | below(down & hand)
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    pairs = c & d | h & s | (c | d) & (h | s)
    threes = c & d & (h | s) | h & s & (c | d)
    return runs | pairs * EVERY_SUIT & ~hand | threes * EVERY_SUIT


def neighbours(cards: int) -> int:
    """The cards of the same rank as one of these, or next to one in its suit."""
    return whole_ranks(cards) | adjacent(cards)


def points_of(cards: int) -> int:
    points = 0
    for place in places(cards):
        points += POINTS[place]
    return points
