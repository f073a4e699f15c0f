"""Finding and proving puzzles, and the starter set."""

import json
import random
from io import StringIO

import pytest
from django.core.management import call_command

from games.bots.puzzles.proving import SURE, has_reasons, is_sound, prove
from games.bots.puzzles.puzzle import Puzzle
from games.bots.puzzles.terms import TERMS
from games.bots.puzzles.themes import Theme
from games.bots.roster import bots_for
from games.rules import moves
from games.rules.records import Record, referee
from games.rules.rulesets import GIN
from games.rules.unseen import unseen_by
from games.study.supply import STARTER
from tests.hands import stacked

# The upcard gives the leader gin.
GIN_ON_OFFER = Record(
    GIN, 2, 0, stacked("3H 4H 5H 9C 9D 9S TS JS QS KD", "AS 2D 4C 6D 8S TC JH QC KH 3D", then="6H")
)


def starter(rules_id):
    lines = (STARTER / f"{rules_id}.jsonl").read_text().splitlines()
    return [Puzzle.from_json(json.loads(line)) for line in lines]


def test_playouts_bear_out_the_right_move_and_not_the_wrong_one():
    take, leave = moves.DRAW_DISCARD, moves.PASS
    best, other = prove(GIN_ON_OFFER, take, [], [leave], random.Random(0))
    assert (best.move, other.accepted) == ("draw discard", False)
    assert other.value + other.margin < -25
    assert prove(GIN_ON_OFFER, leave, [], [take], random.Random(0)) is None


def test_the_proof_is_the_same_however_the_hidden_cards_lie():
    mixed = unseen_by(0, GIN_ON_OFFER).shuffled(random.Random(5))
    assert mixed.deck != GIN_ON_OFFER.deck
    one, two = (
        prove(each, moves.DRAW_DISCARD, [], [moves.PASS], random.Random(0))
        for each in (GIN_ON_OFFER, mixed)
    )
    assert one == two


@pytest.mark.parametrize("rules_id", TERMS)
def test_every_starter_puzzle_has_a_clear_answer_and_most_fool_the_weakest_bot(rules_id):
    puzzles, terms, fooled = starter(rules_id), TERMS[rules_id], 0
    for puzzle in puzzles:
        state = puzzle.record.final_state()
        view = puzzle.record.view(state, state.to_move)
        assert referee(puzzle.record) == {"outcome": "unfinished"}
        assert sorted(each.move for each in puzzle.candidates) == sorted(map(str, view.legal))
        assert puzzle.wrong and has_reasons(puzzle)
        for each in puzzle.candidates:
            behind, error = -each.value, each.margin / 1.96
            if each.accepted:
                assert abs(behind) <= terms.as_good + 0.05
            else:
                assert behind >= max(terms.clear, SURE * error) - 0.15  # the figures are rounded
        fooled += str(bots_for(rules_id)[0].play(view)) in puzzle.wrong
    assert fooled >= len(puzzles) / 2


def test_the_starter_set_has_100_puzzles_for_each_game_and_every_theme():
    puzzles = [puzzle for rules_id in TERMS for puzzle in starter(rules_id)]
    assert min(len(starter(rules_id)) for rules_id in TERMS) >= 100
    assert {puzzle.theme for puzzle in puzzles} == set(Theme) - {Theme.LAYING}


def test_the_command_makes_the_same_sound_puzzle_from_the_same_seed_without_a_database():
    first, again = StringIO(), StringIO()
    for printed in (first, again):
        call_command("puzzles", "--rules", "Rummy500", "--count", 1, stdout=printed)
    assert first.getvalue() == again.getvalue()
    assert is_sound(Puzzle.from_json(json.loads(first.getvalue())))
