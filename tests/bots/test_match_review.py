"""A match's chances, its split into cards and play, and what the Expert believes."""

import random

import pytest

from games.bots.families import bot_family_of
from games.bots.match_chances import chance_a_point, win_chance
from games.bots.match_review import can_split, points_from_play, points_lost
from games.bots.match_score import points_gained
from games.bots.review import review
from games.rules.cards import DECK
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.records import Record
from games.rules.results import Outcome, Result
from games.rules.rulesets import CLASSIC, GIN, INDIAN, RUMMY500
from games.rules.seat_view import view_of
from tests.hands import HOUSE_TABLES, TABLES, random_states, table_name
from tests.rules.secrecy import with_unseen_permuted


def gin_at(own, other):
    return MatchState(GIN, results=(Result(Outcome.KNOCK, 0, own), Result(Outcome.KNOCK, 1, other)))


def test_the_chance_of_winning_follows_the_score():
    chances = [win_chance(gin_at(own, 50), 0) for own in (1, 50, 95, 100)]
    assert chances == sorted(chances)
    assert (chances[1], chances[3]) == (pytest.approx(0.5, abs=0.06), 1)


def test_in_a_pool_the_chances_add_up_and_whoever_is_out_has_none():
    paid = Result(Outcome.DECLARED, 0, 80, (80, -60, -20))
    match = MatchState(INDIAN.with_options({"deals": "pool"}), 3, 101, (paid, paid))
    first, out, third = (win_chance(match, seat) for seat in range(3))
    assert first > third > out == 0
    assert first + third == pytest.approx(1)


def test_points_gained_are_the_lead_made_on_the_others():
    assert points_gained(GIN, (0, 23), 0) == -23
    assert points_gained(RUMMY500, (60, -20, 20), 0) == 60
    assert points_gained(INDIAN, (-20, 20), 0) == -20


def test_what_one_seats_play_costs_the_other_gains():
    assert points_from_play(GIN, [9, 2], 0) == -points_from_play(GIN, [9, 2], 1) < 0


def test_points_lost_are_those_of_the_review():
    rng = random.Random(3)
    deck = shuffled(GIN, 2, rng)
    *_, end = random_states(GIN, 2, rng, deck)
    record = Record(GIN, 2, 0, deck, tuple(event.move for event in end.log[:20]))
    lost = sum(decision.loss for decision in review(record, 1).decisions)
    assert points_lost(record, 1) == pytest.approx(lost)
    assert lost > 0


def test_a_lead_that_a_drop_would_keep_is_a_certain_win():
    def chance_with(lead):
        return win_chance(
            MatchState(INDIAN, results=(Result(Outcome.DECLARED, 0, lead, (lead, -lead)),)), 0
        )

    assert 0.5 < chance_with(20) < chance_with(21) == chance_with(58) == 1


def test_a_point_matters_most_in_a_close_match_near_its_end():
    close, level, decided = (chance_a_point(gin_at(*s), 0) for s in ((85, 85), (1, 1), (99, 1)))
    assert close > level > decided > 0


def test_luck_is_split_from_play_only_at_the_tables_that_were_measured():
    assert can_split(GIN, 2)
    assert not can_split(CLASSIC, 4)
    assert not can_split(GIN.with_options({"gin_bonus": 20}), 2)


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=table_name)
def test_beliefs_are_chances_from_the_view_alone_and_never_deny_a_card_held(table):
    rng = random.Random(table_name(table))
    *states, _ = random_states(*table, rng)
    coach = bot_family_of(table[0]).coach
    for state in rng.sample(states, min(6, len(states))):
        belief = coach.beliefs(view_of(state, state.to_move))
        mixed = with_unseen_permuted(state, state.to_move, rng)
        assert coach.beliefs(view_of(mixed, state.to_move)) == belief
        assert belief.seat != state.to_move
        for card in DECK:
            chance, held = belief.chances[card], card in state.hands[belief.seat]
            assert 0 <= chance <= 1
            assert chance > 0 or not held
