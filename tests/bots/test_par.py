import random

import pytest

from games.bots import house
from games.bots.par import QUICK_WIDTH, best_line
from games.rules.deals import shuffled
from games.rules.rulesets import ARCADE
from games.rules.seat_view import view_of
from tests.hands import played, stacked


def seeded_deck(seed):
    return shuffled(ARCADE, 2, random.Random(seed))


@pytest.mark.parametrize("seed", range(8))
def test_the_line_replays_against_the_house_to_the_points_claimed(seed):
    deck = seeded_deck(seed)
    line, state = best_line(deck, QUICK_WIDTH), ARCADE.deal(deck)
    for move in line.moves:
        if state.to_move == 1:
            assert move == house.play(view_of(state, 1))
        state = state.apply(move)
    assert (state.result.winner, state.result.points) == (0, line.points)


def test_the_same_deck_gives_the_same_line():
    assert best_line(seeded_deck(0), 10) == best_line(seeded_deck(0), 10)


def test_a_wider_search_never_does_worse_than_the_quick_one():
    decks = map(seeded_deck, range(4))
    gains = [best_line(deck, 20).points - best_line(deck, QUICK_WIDTH).points for deck in decks]
    assert min(gains) >= 0
    assert max(gains) > 0


def test_it_knocks_at_once_when_the_house_is_about_to():
    deck = stacked(
        "AS 2S 3S 7H 7D 7C 9C TC JC 2D", "KS KH KD QS QH QD 5D 5H 5C 5S", then="4H 4S AH"
    )
    line = best_line(deck, QUICK_WIDTH)
    assert list(map(str, line.moves)) == ["draw stock", "knock"]
    assert line.points == played(ARCADE.deal(deck), "draw stock", "knock").result.points == 78


def test_a_deal_that_cannot_be_won_has_no_line():
    deck = stacked(
        "AS 3C 6S 7H 9D JC 9C TH 4D 2H", "KS KH KD QS QH QD 5D 5H 5C 5S", then="8S AH AD"
    )
    assert best_line(deck, QUICK_WIDTH) is None
