"""A checker for each gin claim."""

from collections import Counter
from dataclasses import replace

from games.rules import moves
from games.rules.cards import RANKS, VALUE, total, without
from games.rules.gin.melds import best_arrangements, deadwood
from games.rules.moves import Action
from games.rules.results import Outcome
from tests.bots.claims.facts import Facts, checks


class GinFacts(Facts):
    def is_meld(self, cards):
        ranks = "".join(sorted((card[0] for card in cards), key=RANKS.index))
        return len(set(ranks)) == 1 or (ranks in RANKS and len({card[1] for card in cards}) == 1)

    def deadwood(self, hand):
        return deadwood(hand, self.state.rules)

    def left(self, move):
        return self.deadwood(self.kept(move))

    def live(self, hand):
        now = self.deadwood(hand)
        return sum(self.deadwood((*hand, card)) <= now for card in self.drawable)

    def is_gin(self, eleven):
        left = self.deadwood(eleven)
        if not left or left > 10:  # no one discard sheds more than 10
            return not left
        tens = (eleven[:n] + eleven[n + 1 :] for n in range(11))
        return self.state.rules.id != "arcade" and not all(map(self.deadwood, tens))

    def to_gin(self, move):
        kept = self.kept(move)
        return sum(self.is_gin((*kept, card)) for card in self.drawable)

    def always_melded(self, card):
        ways = best_arrangements(self.hand, self.state.rules)
        return all(card not in way.unmelded for way in ways)

    def knocks_with(self, move, points):
        return move.action is Action.KNOCK and 0 < points == self.left(move)


@checks("gin.upcard_no_meld")
def upcard_no_meld(claim, facts):
    assert facts.leaves(claim.card) and not facts.melds_with(claim.card, facts.hand)
    assert claim.draws == facts.live(facts.hand)


@checks("gin.upcard_displaces")
def upcard_displaces(claim, facts):
    assert facts.leaves(claim.card) and facts.melds_with(claim.card, facts.hand)
    for way in best_arrangements(facts.hand, facts.state.rules):
        for meld in way.melds:
            assert facts.deadwood((*meld, claim.card))
        assert not facts.melds_with(claim.card, way.unmelded)


@checks("gin.upcard_makes_gin")
def upcard_makes_gin(claim, facts):
    assert facts.takes(claim.card)
    drawn = facts.state.apply(facts.better)
    ends = [drawn.apply(move).result for move in drawn.legal_moves() if move.action is Action.KNOCK]
    assert any(end.outcome in (Outcome.GIN, Outcome.BIG_GIN) for end in ends)


@checks("gin.upcard_knocks")
def upcard_knocks(claim, facts):
    assert facts.takes(claim.card)
    assert (
        facts.state.apply(facts.better).apply(moves.KNOCK).showdown.laid.deadwood == claim.deadwood
    )


@checks("gin.upcard_cuts_deadwood")
def upcard_cuts_deadwood(claim, facts):
    assert facts.takes(claim.card)
    eleven = (*facts.hand, claim.card)
    assert claim.after == min(facts.deadwood(without(eleven, [card])) for card in facts.hand)
    assert claim.after < claim.before == facts.deadwood(facts.hand)
    if claim.melds:
        assert facts.deadwood(eleven) < claim.before + VALUE[claim.card]


def pays(claim, facts, outcome):
    after = facts.state.apply(facts.better)
    theirs = facts.deadwood(facts.state.hands[facts.next_seat])
    assert after.result.outcome is outcome and not any(after.showdown.layoffs)
    assert after.result.points == claim.bonus + theirs * (2 if claim.doubled else 1)
    if facts.other and facts.other.action is Action.KNOCK and not facts.worths:
        assert facts.state.apply(facts.other).result.outcome is not outcome


@checks("gin.gin")
def gin(claim, facts):
    pays(claim, facts, Outcome.GIN)


@checks("gin.big_gin")
def big_gin(claim, facts):
    pays(claim, facts, Outcome.BIG_GIN)


@checks("gin.lower_knock")
def lower_knock(claim, facts):
    assert (facts.better, facts.other) == (moves.knock(claim.card), moves.knock(claim.other))
    assert facts.left(facts.better) == claim.deadwood < claim.other_deadwood
    assert facts.left(facts.other) == claim.other_deadwood


@checks("gin.knock_counts_all")
def knock_counts_all(claim, facts):
    assert facts.knocks_with(facts.better, claim.deadwood)
    showdown, theirs = facts.state.apply(facts.better).showdown, facts.state.hands[facts.next_seat]
    assert showdown.defence.deadwood == total(theirs) - total(sum(showdown.layoffs, ()))


@checks("gin.last_chance")
def last_chance(claim, facts):
    assert facts.knocks_with(facts.better, claim.deadwood) and facts.voids(facts.other)


@checks("gin.gin_is_far")
def gin_is_far(claim, facts):
    assert facts.knocks_with(facts.better, claim.deadwood)
    assert facts.other == moves.discard(claim.other) and facts.plays_on(facts.other)
    assert claim.draws == facts.to_gin(facts.other) <= 2


@checks("gin.play_on_for_gin")
def play_on_for_gin(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert facts.other.action is Action.KNOCK and facts.left(facts.other)
    assert 0 < claim.draws == facts.to_gin(facts.better)


@checks("gin.undercut_risk")
def undercut_risk(claim, facts):
    assert facts.knocks_with(facts.other, claim.deadwood)
    assert len(claim.example) == 10 and facts.next_may_hold(claim.example)
    assert facts.shown(facts.next_seat) <= Counter(claim.example)
    hands = [facts.hand, facts.hand]
    hands[facts.next_seat] = claim.example
    after = replace(facts.state, hands=tuple(hands)).apply(facts.other)
    assert after.result.outcome is Outcome.UNDERCUT


@checks("gin.less_deadwood")
def less_deadwood(claim, facts):
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert facts.left(facts.better) == claim.deadwood < claim.other_deadwood
    assert facts.left(facts.other) == claim.other_deadwood


@checks("gin.breaks_meld")
def breaks_meld(claim, facts):
    less_deadwood(claim, facts)
    assert facts.always_melded(claim.other) and not facts.always_melded(claim.card)


@checks("gin.more_draws_to_knock")
def more_draws_to_knock(claim, facts):
    def draws(move):
        return sum(facts.deadwood((*facts.kept(move), card)) <= 10 for card in facts.drawable)

    assert facts.state.rules.id == "arcade"
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert draws(facts.better) == claim.draws > claim.other_draws == draws(facts.other)


@checks("gin.more_draws_to_gin")
def more_draws_to_gin(claim, facts):
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert facts.to_gin(facts.better) == claim.draws > claim.other_draws
    assert facts.to_gin(facts.other) == claim.other_draws


@checks("gin.leaves")
def leaves(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert claim.deadwood == facts.left(facts.better)
    assert claim.draws == facts.live(facts.kept(facts.better))
