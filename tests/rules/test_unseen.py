"""Dealing a hand's unseen cards another way."""

import random
from dataclasses import replace

import pytest

from games.rules.cards import by_rank
from games.rules.deals import shuffled
from games.rules.moves import parse_move
from games.rules.records import Record
from games.rules.rulesets import INDIAN
from games.rules.state import Phase
from games.rules.unseen import unseen_by
from tests.hands import HOUSE_TABLES, TABLES, random_states, stacked, table_name


def positions(rules, players, rng):
    """Some of a random hand's, each at the start of a turn."""
    deck = shuffled(rules, players, rng)
    states = [each for each in random_states(rules, players, rng, deck) if each.phase is Phase.DRAW]
    for state in rng.sample(states, min(3, len(states))):
        yield Record(rules, players, 0, deck, tuple(event.move for event in state.log)), state


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=table_name)
def test_a_seat_cannot_tell_that_the_unseen_cards_were_shuffled(table):
    rng = random.Random(table_name(table))
    for record, state in positions(*table, rng):
        seat = rng.randrange(record.players)
        mixed = unseen_by(seat, record).shuffled(rng)
        assert by_rank(mixed.deck) == by_rank(record.deck)
        assert mixed.view(mixed.final_state(), seat) == record.view(state, seat)


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_the_shuffle_owes_nothing_to_where_the_cards_really_lay(table):
    rng = random.Random(table_name(table))
    for record, state in positions(*table, rng):
        other = unseen_by(state.to_move, record).shuffled(rng)
        again = [
            unseen_by(state.to_move, each).shuffled(random.Random(1)) for each in (record, other)
        ]
        one, two = (each.final_state() for each in again)
        assert (one.stock, [*map(by_rank, one.hands)]) == (two.stock, [*map(by_rank, two.hands)])


def test_a_card_taken_from_the_pile_stays_and_so_does_a_twin_that_was_thrown_back():
    own, other = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS 7H", "7H 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"
    deck = stacked(own, other, then="2D 3D", rules="indian", last="AD")
    moves = tuple(map(parse_move, ["draw stock", "discard 7H", "draw discard", "discard 7H"]))
    unseen = unseen_by(0, Record(INDIAN, 2, 0, deck, moves))
    assert unseen.shown[1] == ("7H",)
    assert "7H" not in unseen.cards
    at_the_deal = unseen_by(0, replace(unseen.record, moves=()))
    assert len(at_the_deal.cards) == 106 - 13 - 2
