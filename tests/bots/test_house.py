import json

import pytest

from games.bots import house
from games.rules.records import parse_record
from games.rules.rulesets import ARCADE
from games.rules.seat_view import view_of
from tests.hands import cases, played, stacked


@pytest.mark.parametrize("case", cases("house"))
def test_the_house_makes_every_move_of_the_worked_hands(case):
    record = parse_record(json.dumps(case))
    states = list(record.states())[:-1]
    assert tuple(house.play(view_of(state, state.to_move)) for state in states) == record.moves


def test_taking_over_mid_turn_it_never_throws_back_the_card_taken():
    deck = stacked("AS 2S 3S 7H 7D 7C 9C TC JC QC", "KS KH 4D QS QH QD 5D 5H 5C 9H", then="KD")
    state = played(ARCADE.deal(deck), "draw discard")
    assert house.play(view_of(state, 0)) in state.legal_moves()
