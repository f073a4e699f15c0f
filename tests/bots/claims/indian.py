"""A checker for each Indian claim. The count is the rules', which a brute force checks."""

from itertools import combinations

from games.rules import moves
from games.rules.cards import DECK, JOKER, without
from games.rules.indian.counting import HandCounter, lowest_count
from games.rules.match import MatchState
from games.rules.melding.melds import as_meld
from games.rules.moves import Action
from games.rules.results import Outcome, Result
from tests.bots.claims.facts import Facts, checks
from tests.rules.test_indian import is_wild


def is_natural_meld(cards):
    return JOKER not in cards and len(set(cards)) == 3 and as_meld(cards) is not None


def has_pure(hand):
    threes = (three for three in combinations(hand, 3) if len({card[1] for card in three}) == 1)
    return any(map(is_natural_meld, threes))


def melds(card, hand):
    return any(is_natural_meld((card, *pair)) for pair in combinations(hand, 2))


def has_partner(card, hand):
    return any(is_natural_meld((card, other, third)) for other in hand for third in DECK)


class IndianFacts(Facts):
    def is_meld(self, cards):
        return is_natural_meld(cards)

    def live(self, hand):
        natural = [card for card in hand if not is_wild(card, self.state.cut)]
        fresh = (c for c in self.drawable if c not in hand and not is_wild(c, self.state.cut))
        return sum(bool(self.melds_with(card, natural)) for card in fresh)


def price_and_count(facts):
    state = facts.state
    drew = any(event.seat == state.to_move and event.drawn for event in state.log)
    return 40 if drew else 20, lowest_count(facts.hand, state.cut)


@checks("indian.declares")
def declares(claim, facts):
    assert facts.better == moves.declare(claim.card)
    assert facts.state.apply(facts.better).result.outcome is Outcome.DECLARED


@checks("indian.upcard_declares")
def upcard_declares(claim, facts):
    assert facts.takes(claim.card)
    assert Action.DECLARE in [move.action for move in facts.state.apply(facts.better).legal_moves()]


@checks("indian.upcard_is_wild")
def upcard_is_wild(claim, facts):
    assert facts.takes(claim.card) and is_wild(claim.card, facts.state.cut)
    assert not facts.state.turns


@checks("indian.upcard_makes_pure")
def upcard_makes_pure(claim, facts):
    assert facts.takes(claim.card)
    assert has_pure((*facts.hand, claim.card)) and not has_pure(facts.hand)


@checks("indian.upcard_melds")
def upcard_melds(claim, facts):
    assert facts.takes(claim.card) and melds(claim.card, facts.hand)


@checks("indian.upcard_no_meld")
def upcard_no_meld(claim, facts):
    assert facts.leaves(claim.card) and not melds(claim.card, facts.hand)


@checks("indian.drop_wins_match")
def drop_wins_match(claim, facts):
    assert facts.better == moves.DROP and claim.price == price_and_count(facts)[0]
    first = Result(Outcome.DECLARED, 0, facts.scores[0], facts.scores)
    match = MatchState(facts.state.rules, results=(first, facts.state.apply(moves.DROP).result))
    assert match.winners == (facts.state.to_move,)


@checks("indian.drop_is_cheaper")
def drop_is_cheaper(claim, facts):
    assert facts.better == moves.DROP and claim.price < claim.count
    assert (claim.price, claim.count) == price_and_count(facts)


@checks("indian.count_is_lower")
def count_is_lower(claim, facts):
    assert facts.other == moves.DROP and claim.count < claim.price
    assert (claim.price, claim.count) == price_and_count(facts)


@checks("indian.keeps_wild")
def keeps_wild(claim, facts):
    assert facts.other == moves.discard(claim.other) and is_wild(claim.other, facts.state.cut)
    assert not is_wild(facts.better.cards[0], facts.state.cut)


@checks("indian.keeps_pure")
def keeps_pure(claim, facts):
    assert facts.other == moves.discard(claim.other)
    assert has_pure(facts.kept(facts.better)) and not has_pure(facts.kept(facts.other))


@checks("indian.has_partner")
def partnered(claim, facts):
    assert facts.discards(claim.card, claim.other)
    assert has_partner(claim.other, facts.hand) and not has_partner(claim.card, facts.hand)


@checks("indian.lower_count")
def lower_count(claim, facts):
    assert facts.discards(claim.card, claim.other) and claim.count < claim.other_count
    counts = [
        lowest_count(without(facts.hand, [c]), facts.state.cut) for c in (claim.card, claim.other)
    ]
    assert counts == [claim.count, claim.other_count]


@checks("indian.all_melded")
def all_melded(claim, facts):
    drawn = facts.state.apply(facts.better)
    assert drawn.apply(moves.declare(drawn.log[-1].drawn)).result.outcome is Outcome.DECLARED


@checks("indian.drop_loses_match")
def drop_loses_match(claim, facts):
    assert facts.other == moves.DROP and claim.price == price_and_count(facts)[0]
    first = Result(Outcome.DECLARED, 0, facts.scores[0], facts.scores)
    match = MatchState(facts.state.rules, results=(first, facts.state.apply(moves.DROP).result))
    assert match.winners == (1 - facts.state.to_move,)


def plays_on_at(price, facts):
    return facts.other == moves.DROP and price == price_and_count(facts)[0]


@checks("indian.holds_pure")
def holds_pure(claim, facts):
    assert plays_on_at(claim.price, facts) and has_pure(facts.hand)


@checks("indian.holds_jokers")
def holds_jokers(claim, facts):
    assert plays_on_at(claim.price, facts)
    assert 0 < claim.count == sum(is_wild(card, facts.state.cut) for card in facts.hand)


@checks("indian.has_draws")
def has_draws(claim, facts):
    assert plays_on_at(claim.price, facts) and 0 < claim.draws == facts.live(facts.hand)


def count_with(card, facts):
    return lowest_count((*facts.hand, card), facts.state.cut)


@checks("indian.upcard_lowers_count")
def upcard_lowers_count(claim, facts):
    assert facts.takes(claim.card)
    assert price_and_count(facts)[1] == claim.before > claim.after == count_with(claim.card, facts)


@checks("indian.upcard_only_set")
def upcard_only_set(claim, facts):
    assert facts.leaves(claim.card) and melds(claim.card, facts.hand)
    assert not has_pure((*facts.hand, claim.card))


@checks("indian.upcard_spares_nothing")
def upcard_spares_nothing(claim, facts):
    assert facts.leaves(claim.card) and melds(claim.card, facts.hand)
    assert count_with(claim.card, facts) >= price_and_count(facts)[1]


@checks("indian.spare_twin")
def spare_twin(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.hand.count(claim.card) == 2


@checks("indian.less_unmelded")
def less_unmelded(claim, facts):
    assert facts.discards(claim.card, claim.other) and claim.points < claim.other_points
    kept = (HandCounter(facts.kept(move), facts.state.cut) for move in (facts.better, facts.other))
    assert [each.unmelded_points() for each in kept] == [claim.points, claim.other_points]


@checks("indian.more_neighbours")
def more_neighbours(claim, facts):
    def neighbours(card):
        return sum(has_partner(card, [each]) for each in without(facts.hand, [card]))

    assert facts.discards(claim.card, claim.other)
    assert neighbours(claim.card) == claim.count < claim.other_count == neighbours(claim.other)
