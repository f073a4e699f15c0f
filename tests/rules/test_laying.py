"""Melds and lay-offs with jokers, against trying every selection under every name."""

import random
from itertools import combinations, product

import pytest

from games.rules.cards import DECK, JOKER, VALUE_WITH_JOKER, cards, faces, joker_as, meanings
from games.rules.melding.laying import Laying
from games.rules.melding.plans import Planner
from games.rules.moves import Action, Move
from games.rules.rulesets import RUMMY500
from games.rules.seat_view import view_of
from tests.hands import played, stacked

NEAR = [card for card in DECK if card[0] in "QKA2345" and card[1] != "S"]
TABLES = [(), (cards("3C 4C 5C"),), (("KC", "KD", "JK=KD"), cards("2H 3H 4H"))]


def positions(count, size):
    rng = random.Random(size)
    for _ in range(count):
        wild = rng.choice([0, 1, 1, 2])
        held = (*rng.sample(NEAR * 2, size - wild), *[JOKER] * wild)
        terms = (rng.random() < 0.7 for _ in range(3))
        yield Laying(held, rng.choice(TABLES), *terms, owed=rng.choice([None, *held]))


def every_move(laying):
    names = list(map(joker_as, DECK))
    for size in range(1, len(laying.held) + 1):
        for selection in set(combinations(laying.held, size)):
            for named in product(*(names if card == JOKER else [card] for card in selection)):
                tried = [Move(Action.LAYOFF, named, n + 1) for n in range(len(laying.table))]
                yield from filter(laying.allows, [Move(Action.MELD, named), *tried])


def effect(laying, move):
    """What a move comes to, a joker's suit in a set aside."""
    meld = meanings(laying.after(move).table[(move.meld or 0) - 1])
    shape = meld[0][0] if meld[0][0] == meld[1][0] else meld
    return tuple(sorted(faces(move.cards))), move.meld, shape


def test_every_way_to_lay_a_selection_is_offered_once_and_listed_moves_are_legal():
    for laying in positions(30, 4):
        legal = {effect(laying, move) for move in every_move(laying)}
        selections = {tuple(sorted(c)) for n in range(5) for c in combinations(laying.held, n)}
        offered = [effect(laying, move) for each in selections for move in laying.ways(each)]
        assert len(offered) == len(legal) and set(offered) == legal
        assert {effect(laying, move) for move in laying.moves()} <= legal
        assert bool(laying.moves()) == bool(legal)


def fewest_left(laying):
    stop = [] if laying.owed else [len(laying.held)]
    return min([*stop, *(fewest_left(laying.after(move)) for move in laying.moves())], default=9)


def test_the_planner_finds_a_way_out_whenever_there_is_one():
    found = []
    for laying in positions(400, 5):
        found.append(Planner(laying, VALUE_WITH_JOKER).way_out() is not None)
        assert found[-1] == (fewest_left(laying) <= 1), laying
    assert 40 < sum(found) < 360


def test_the_list_of_moves_stays_short_with_every_card_in_hand():
    assert len(Laying(RUMMY500.all_cards(6), ()).moves()) < 1500


def rummy500(hand, then):
    deck = stacked(hand, "2D 3D 6D 7D TD JD 2H 3H 6H 7H TH JH 8C", then=then)
    return RUMMY500.deal((*deck, JOKER, JOKER))


@pytest.mark.parametrize(("meld", "points"), [("AS 2S 3S", 6), ("QS KS AS", 35), ("AS AC AD", 45)])
def test_an_ace_counts_one_only_beside_a_two(meld, points):
    state = rummy500("AS 2S 3S QS KS AC AD 5C 7C 9C 9D 4H 8H", "KH")
    assert played(state, "draw stock", f"meld {meld}").laid_points == (points, 0)


def test_the_view_shows_the_deep_draws_and_who_laid_each_card():
    state = rummy500("AS 2S 3S QS KS AC 4D 5D 7C 9C 9D 4H 8H", "8D KH KD")
    state = played(state, "draw stock", "discard 4D", "draw stock", "discard KD")
    assert view_of(state, 0).depths == (1,)
    state = played(state, "draw stock", "discard 4H")
    assert view_of(state, 1).depths == (1, 3, 4)
    view = view_of(played(state, "draw discard 3", "meld 4D 2D 3D"), None)
    assert [(each.card, each.seat, each.points) for each in view.laid[0]] == [
        ("2D", 1, 2),
        ("3D", 1, 3),
        ("4D", 1, 4),
    ]
