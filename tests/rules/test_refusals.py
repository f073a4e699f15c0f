"""Where families play differently, a refusal names the rule."""

import pytest

from games.rules.errors import IllegalMove
from tests.hands import played, stacked, with_house_rules

MINE, THEIRS = "AH 2H QH KH 3C 5C 4C 9D 9S 7D", "AS 2D 4D 6D 8D TC JC QC 2C 5S"


def refusal(rules, mine, *moves):
    deck = stacked(mine, THEIRS, then="KS 8S", rules="rummy500" if rules.jokers else None)
    state = played(rules.deal(deck), *moves[:-1])
    with pytest.raises(IllegalMove) as refused:
        played(state, moves[-1])
    return str(refused.value)


def test_a_low_ace_names_its_house_rule():
    rules = with_house_rules("classic", ace_high=False)
    assert "“Aces in runs”" in refusal(rules, MINE, "draw stock", "meld QH KH AH")


def test_a_joker_cannot_be_swapped():
    rules, mine = with_house_rules("classic", jokers=True), MINE.replace("7D", "JK")
    said = refusal(rules, mine, "draw stock", "meld 3C JK=4C 5C", "layoff 4C 1")
    assert "cannot be swapped" in said


def test_a_top_card_that_must_be_laid_names_its_house_rule():
    rules = with_house_rules("rummy500", cards=10, top_must_meld=True)
    assert "only to lay it at once. The house rule" in refusal(rules, MINE, "draw discard")
