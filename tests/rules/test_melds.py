import random

import pytest

from games.rules.cards import DECK, RANKS, by_rank, cards
from games.rules.gin.melds import best_arrangements, deadwood
from games.rules.melding import melds as classic_melds
from games.rules.melding.melds import as_meld, fits, melds_in
from games.rules.rulesets import ARCADE, CLASSIC, GIN, OKLAHOMA
from tests.rules.brute_force import all_melds, is_meld, lowest_deadwood


def sample_hands(size, decks=1, count=36):
    """From a whole deck, from a few ranks around the corner, and from one suit and a rank."""
    rng = random.Random(f"{size}:{decks}")
    for _ in range(count // 3):
        start = rng.randrange(13)
        ranks = (RANKS * 2)[start : start + rng.choice([4, 5, 6])]
        crowded = [card for card in DECK if card[0] in ranks]
        long_runs = [card for card in DECK if card[1] == "H" or card[0] == ranks[0]]
        for pool in (DECK, crowded, long_runs):
            yield tuple(rng.sample(pool * decks, size))


def assert_lays_out(arrangement, held, **terms):
    assert by_rank(sum(arrangement.melds, arrangement.unmelded)) == by_rank(held)
    assert all(is_meld(meld, **terms) for meld in arrangement.melds)
    assert arrangement.deadwood == lowest_deadwood(held, **terms)


@pytest.mark.parametrize("size", [10, 11])
@pytest.mark.parametrize(
    ("rules", "longest_run"), [(ARCADE, 4), (GIN, 13), (OKLAHOMA, 13)], ids=["arcade", "gin", "ok"]
)
def test_the_gin_solver_equals_a_brute_force_search(rules, longest_run, size):
    for held in sample_hands(size):
        arrangements = list(best_arrangements(held, rules))
        assert {each.deadwood for each in arrangements} == {deadwood(held, rules)}, held
        assert_lays_out(arrangements[-1], held, longest_run=longest_run)


@pytest.mark.parametrize("players", CLASSIC.table_sizes)
def test_the_classic_solver_equals_a_brute_force_search(players):
    for held in sample_hands(CLASSIC.hand_size(players) + 1, CLASSIC.decks(players)):
        expected = {by_rank(held[at] for at in meld) for meld in all_melds(held, aces_high=True)}
        assert sorted(map(by_rank, melds_in(held))) == sorted(expected)
        assert_lays_out(classic_melds.best_arrangement(held), held, aces_high=True)


def test_five_in_sequence_leave_the_lowest_card_over_in_arcade_only():
    assert deadwood(cards("4C 5C 6C 7C 8C"), ARCADE) == 4
    assert deadwood(cards("4C 5C 6C 7C 8C"), GIN) == 0


def test_six_in_sequence_are_two_melds():
    assert deadwood(cards("4C 5C 6C 7C 8C 9C"), ARCADE) == 0


def test_aces_are_low_in_gin():
    assert deadwood(cards("AS 2S 3S"), GIN) == 0
    assert deadwood(cards("QS KS AS"), GIN) == 21


def test_a_run_does_not_spill_into_the_next_suit():
    assert deadwood(cards("QC KC AD 2D"), GIN) == 23


def test_a_card_serves_in_one_meld_only():
    assert deadwood(cards("7C 7D 7H 8H 9H"), GIN) == 14


def test_a_set_of_four_lends_a_card_to_a_run():
    assert deadwood(cards("7C 7D 7S 7H 8H 9H"), GIN) == 0


def test_every_equally_good_arrangement_is_found():
    found = {each.unmelded for each in best_arrangements(cards("7C 7D 7H 6H 8H"), GIN)}
    assert found == {cards("7C 7D"), cards("6H 8H")}


@pytest.mark.parametrize(
    ("held", "laid"),
    [("3S AS 2S", "AS 2S 3S"), ("AS KS QS", "QS KS AS"), ("9H 9C 9H", "9C 9H 9H")],
)
def test_a_classic_meld_lies_in_order(held, laid):
    assert as_meld(cards(held)) == cards(laid)


@pytest.mark.parametrize(
    "held", ["KS AS 2S", "9C 9D", "4C 5C 6D", "4C 5C 7C", "4C 5C 5C 6C", "9C 9C 9D 9H 9S"]
)
def test_these_are_no_classic_melds(held):
    assert as_meld(cards(held)) is None


def test_no_run_holds_two_aces():
    two_to_king = cards("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS")
    assert fits("AS", two_to_king)
    assert not fits("AS", ("AS", *two_to_king))
