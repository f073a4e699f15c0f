"""The arithmetic behind "Is it fair?", on simulated players who are dealt honestly and not."""

import random
from dataclasses import replace
from statistics import fmean, variance

import pytest

from games.bots import fairness
from games.bots.hindsight import played_by
from games.bots.roster import BOTS
from games.bots.statistics import added
from games.rules.deals import shuffled
from games.rules.records import Record
from games.rules.rulesets import GIN, INDIAN, RUMMY500


def dealt(rules, players, rng):
    return Record(rules, players, 0, shuffled(rules, players, rng))


def tally_of(records, side, kind):
    return fairness.tally_in(added(*(fairness.counts(each, 0) for each in records)), side, kind)


def played(deal):
    return played_by(deal, BOTS["casual"], BOTS["casual"])


@pytest.mark.parametrize(("rules", "players"), [(GIN, 2), (RUMMY500, 4), (INDIAN, 3)], ids=str)
def test_a_deals_means_and_variances_are_those_of_many_deals(rules, players):
    rng = random.Random(1)
    found = [fairness.counts(dealt(rules, players, rng), 0) for _ in range(3000)]
    for side in fairness.SIDES:
        for kind in ("pairs", "jokers"):
            tallies = [fairness.tally_in(each, side, kind) for each in found]
            seen = [each.seen for each in tallies]
            assert fmean(seen) == pytest.approx(tallies[0].mean, rel=0.02, abs=0.03)
            assert variance(seen) == pytest.approx(tallies[0].variance, rel=0.1)


def test_honest_players_fall_within_the_ranges_about_99_times_in_100():
    rng, usual = random.Random(2), []
    hands = [fairness.counts(played(dealt(GIN, 2, rng)), 0) for _ in range(1000)]
    for start in range(0, len(hands), 10):
        total = added(*hands[start : start + 10])
        usual += [
            fairness.tally_in(total, s, k).is_usual
            for s in fairness.SIDES
            for k in ("pairs", "draws")
        ]
    assert 0.975 <= fmean(usual) < 1


def test_a_dealer_who_picks_the_worse_of_two_deals_is_seen_within_a_hundred_hands():
    rng = random.Random(3)

    def pairs(record):
        return tally_of([record], "own", "pairs").seen

    rigged = [min(dealt(GIN, 2, rng), dealt(GIN, 2, rng), key=pairs) for _ in range(100)]
    own = tally_of(rigged, "own", "pairs")
    assert own.seen < own.range[0]
    assert tally_of(rigged, "others", "pairs").is_usual


def test_a_dealer_who_stacks_the_stock_for_the_opponent_is_seen_too():
    rng = random.Random(4)

    def favoured(deal):
        stocks = (tuple(rng.sample(deal.deck[21:], 31)) for _ in range(3))
        tries = (played(replace(deal, deck=deal.deck[:21] + stock)) for stock in stocks)
        return max(tries, key=lambda each: (t := fairness.draws(each, [1])).seen - t.mean)

    rigged = [favoured(dealt(GIN, 2, rng)) for _ in range(40)]
    theirs = tally_of(rigged, "others", "draws")
    assert theirs.seen > theirs.range[1]
    assert tally_of(rigged, "others", "pairs").is_usual
