import random
from dataclasses import replace

import pytest

from games.tournaments.pairing import BYE, Contender, most_rounds, pair
from games.tournaments.standings import matchpoints


def after(field, pairs, rng):
    field = {each.id: each for each in field}
    for leader, other in pairs:
        winner = leader if other == BYE else rng.choice([leader, other])
        for own, met, lead in ((leader, other, 1), (other, leader, -1)):
            if own != BYE:
                each, lead = field[own], lead * (other != BYE)
                assert met not in each.met
                field[own] = replace(
                    each,
                    score=each.score + (own == winner),
                    met=each.met | {met},
                    leads=each.leads + lead,
                    led_last=lead > 0,
                )
    return list(field.values())


def hold(size, rounds, rng):
    """The field before each round, with its pairs."""
    field = [Contender(number) for number in range(size)]
    for left in reversed(range(rounds)):
        pairs = pair(field, left, rng)
        assert sorted(n for each in pairs for n in each if n != BYE) == list(range(size))
        yield field, pairs
        field = after(field, pairs, rng)


@pytest.mark.parametrize("size", range(3, 13))
def test_a_small_field_can_play_until_everyone_has_met(size):
    for seed in range(8):
        assert len(list(hold(size, most_rounds(size), random.Random(seed)))) == most_rounds(size)


@pytest.mark.parametrize("size", [32, 45, 64])
def test_like_scores_meet_leads_are_balanced_and_a_bye_goes_to_the_bottom(size):
    for field, pairs in hold(size, 5, random.Random(size)):
        scores = {each.id: each.score for each in field}
        gaps = [abs(scores[a] - scores[b]) for a, b in pairs if b != BYE]
        assert max(gaps) <= 1 and sum(gaps) <= len(set(scores.values()))
        assert max(abs(each.leads) for each in field) <= 2
        for player in (a for a, b in pairs if b == BYE):
            assert scores[player] == min(each.score for each in field if BYE not in each.met)


def test_whoever_has_led_less_leads():
    field = [Contender(1, leads=1), Contender(2, leads=-1)]
    assert pair(field, 0, random.Random(0)) == [(2, 1)]


def test_there_is_no_pairing_if_someone_has_met_everyone():
    field = [Contender(1, met=frozenset({2})), Contender(2, met=frozenset({1}))]
    assert pair(field, 0, random.Random(0)) is None


def test_matchpoints_count_those_beaten_and_half_of_those_tied():
    assert matchpoints([30, -5, 30, 2], 4) == [2.5, 0, 2.5, 1]
    assert matchpoints([-40], 3) == [2]
