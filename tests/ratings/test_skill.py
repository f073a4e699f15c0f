"""The arithmetic of ratings."""

from datetime import timedelta

import pytest

from games.bots.roster import bots_for
from games.ratings.levels import BOT_RATINGS
from games.ratings.skill import SYSTEM, Skill, win_chance
from games.rules.rulesets import RULESETS


def test_four_hundred_points_are_odds_of_ten_to_one():
    assert win_chance(Skill(1900, 0), Skill(1500, 0)) == pytest.approx(10 / 11)


def test_an_upset_moves_ratings_further_than_the_expected_result():
    strong, weak = Skill(1700, 60), Skill(1400, 60)
    expected, upset = (SYSTEM.after_match([strong, weak], places) for places in ([1, 2], [2, 1]))
    assert 0 < expected[0].mu - strong.mu < strong.mu - upset[0].mu


@pytest.mark.parametrize("seats", range(2, 7))
def test_newcomers_end_in_their_finishing_order_and_keep_their_mean(seats):
    after = SYSTEM.after_match([SYSTEM.newcomer] * seats, range(1, seats + 1))
    assert after == sorted(after, reverse=True)
    assert sum(each.mu for each in after) == pytest.approx(1500 * seats)


def test_a_rating_settles_with_play_and_grows_less_sure_with_absence():
    own = SYSTEM.newcomer
    for number in range(30):
        own, _ = SYSTEM.after_match([own, Skill(1500, 60)], [1 + number % 2, 2 - number % 2])
    assert SYSTEM.newcomer.provisional
    assert not SYSTEM.after_absence(own, own.established_for).provisional
    assert SYSTEM.after_absence(own, own.established_for + timedelta(days=1)).provisional
    assert SYSTEM.after_absence(own, timedelta(days=10_000)).sigma == SYSTEM.start_sigma


def test_every_game_has_its_bots_rated():
    for game in RULESETS:
        assert list(BOT_RATINGS[game]) == [bot.id for bot in bots_for(game)]
