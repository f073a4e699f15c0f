import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from games.bots.classic import casual, club, expert
from games.bots.classic.memory import Memory
from games.rules.cards import cards
from games.rules.deals import shuffled
from games.rules.results import Outcome
from games.rules.rulesets import CLASSIC
from games.rules.seat_view import view_of
from tests.hands import random_states
from tests.rules.classic_positions import after_drawing, before_drawing, finish_turn
from tests.rules.secrecy import with_unseen_permuted

BOTS = (casual, club, expert)
every_bot = pytest.mark.parametrize("bot", BOTS, ids=["casual", "club", "expert"])
every_table = pytest.mark.parametrize("players", CLASSIC.table_sizes)


def move_of(bot, state):
    return str(bot.play(view_of(state, state.to_move)))


def mixed_hand(players):
    """Every state of a hand in which the bots take the seats in turn."""
    state = CLASSIC.deal(shuffled(CLASSIC, players, random.Random(players)), players)
    yield state
    while not state.result:
        state = state.apply(BOTS[-1 - state.to_move % 3].play(view_of(state, state.to_move)))
        yield state


@every_table
def test_the_bots_play_a_hand_until_someone_goes_out(players):
    *_, last = mixed_hand(players)
    assert last.result.outcome in (Outcome.OUT, Outcome.RUMMY)


@every_bot
@every_table
def test_from_any_position_the_move_is_legal_and_blind_to_unseen_cards(bot, players):
    rng = random.Random(players)
    states = list(random_states(CLASSIC, players, rng))[:-1]
    for state in rng.sample(states, min(20, len(states))):
        move = bot.play(view_of(state, state.to_move))
        state.apply(move)
        assert move_of(bot, with_unseen_permuted(state, state.to_move, rng)) == str(move)


def test_another_process_makes_the_same_moves():
    script = (
        "from tests.bots.test_classic import mixed_hand;"
        "print([str(event.move) for event in [*mixed_hand(5)][-1].log])"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    *_, last = mixed_hand(5)
    assert there.strip() == str([str(event.move) for event in last.log])


@every_bot
def test_it_takes_the_upcard_to_go_out_and_does(bot):
    state = before_drawing("4C 5C 9H 9D 9S KD", upcard="6C")
    assert move_of(bot, state) == "draw discard"
    assert finish_turn(bot, state).result.outcome is Outcome.RUMMY


@every_bot
def test_it_leaves_a_useless_upcard(bot):
    assert move_of(bot, before_drawing("4C 5C 9H 9D 2S 2D 7H", upcard="KS")) == "draw stock"


def test_casual_keeps_its_pairs_and_near_runs():
    state = after_drawing("KC KD 9H TH 5S 7S 2D 2C 4H")
    assert move_of(casual, state) == "discard 4H"


def test_casual_melds_and_lays_off():
    state = finish_turn(casual, after_drawing("4C 5C 6C JH 2D 2S 7S KD", table=["8H 9H TH"]))
    assert [meld.cards for meld in state.melds] == [cards("8H 9H TH JH"), cards("4C 5C 6C")]
    assert state.hands[0] == cards("2D 2S 7S")


def test_casual_does_not_meld_itself_into_a_hand_that_cannot_go_out():
    # Two cards would be left, and just one card anywhere could be laid off.
    state = after_drawing("9C 9D 9H 2S 5D KH", table=["JC JD JH JS"])
    assert len(finish_turn(casual, state).hands[0]) == 5


def test_casual_melds_down_to_two_cards_when_lay_offs_can_take_them():
    state = after_drawing("9C 9D 9H 2S 5D KH", table=["3C 4C 5C"])
    assert len(finish_turn(casual, state).hands[0]) == 2


def test_club_holds_its_melds_for_rummy_until_someone_is_close():
    hand = "4C 5C 6C 9H 9D 2S KD QH"
    assert move_of(club, after_drawing(hand)).startswith("discard")
    assert move_of(club, after_drawing(hand, rival="AH")) == "meld 4C 5C 6C"


@pytest.mark.parametrize("bot", [club, expert], ids=["club", "expert"])
def test_it_does_not_hand_a_lay_off_to_a_player_with_one_card(bot):
    state = after_drawing("JH 4C 5C 2D 2S", table=["8H 9H TH"], rival="AH")
    assert finish_turn(bot, state).upcard != "JH"


def test_the_expert_remembers_only_what_is_true():
    states = list(random_states(CLASSIC, 4, random.Random(3)))[:-1]
    assert states[-1].turnovers
    for state in states[::5]:
        memory = Memory(view_of(state, state.to_move))
        assert tuple(memory.stock) == (state.stock if state.turnovers else ())
        for seat in memory.rivals:
            assert set(memory.known[seat]) <= set(state.hands[seat])
