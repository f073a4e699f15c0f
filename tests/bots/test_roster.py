import random
import runpy
from dataclasses import replace

import pytest

from games.bots import roster
from games.bots.arena import play_hand
from games.bots.review import hint
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.rulesets import RULESETS
from games.rules.seat_view import view_of
from tests.bots.translators import Bracketing


@pytest.mark.parametrize(
    ("rules_id", "weakest"),
    [
        ("arcade", "house"),
        ("gin", "casual"),
        ("oklahoma", "casual"),
        ("classic", "casual"),
        ("rummy500", "casual"),
        ("indian", "casual"),
        ("romme", "casual"),
        ("rami", "casual"),
        ("canasta", "casual"),
    ],
)
def test_each_game_lists_its_bots_weakest_first(rules_id, weakest):
    master = ["master"] * (RULESETS[rules_id].family == "gin")
    assert [bot.id for bot in roster.bots_for(rules_id)] == [weakest, "club", "expert", *master]


@pytest.mark.parametrize("known", RULESETS.values(), ids=RULESETS)
def test_a_new_variant_gets_the_bots_and_the_coach_of_its_family(known, monkeypatch):
    new = replace(known, id="new")
    monkeypatch.setitem(RULESETS, new.id, new)
    bots = runpy.run_path(roster.__file__)["bots_for"](new.id)
    assert [bot.id for bot in bots] == [bot.id for bot in roster.bots_for(known.id)]

    state = new.deal(shuffled(new, 2, random.Random(1)))
    assert hint(view_of(state, 0)).move in state.legal_moves()
    assert play_hand(state, [bots[0].play, bots[1].play], MatchState(new, 2)).result


def test_a_seat_name_is_translated_part_by_part():
    assert roster.seat_name("club", 1, 3) == "Regular Ruby"
    assert roster.seat_name("club", 1, 3, Bracketing()) == "[[Regular] [Ruby]]"
    assert roster.seat_name("club", 1, 2, Bracketing()) == "[Regular]"
