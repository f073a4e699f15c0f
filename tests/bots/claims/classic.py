"""A checker for each Classic claim."""

from collections import Counter

from games.rules import moves
from games.rules.cards import VALUE, total
from games.rules.melding.melds import as_meld, fits, melds_in
from games.rules.moves import Action
from games.rules.results import Outcome
from tests.bots.claims.facts import Facts, checks

LAYING = (Action.MELD, Action.LAYOFF)


class ClassicFacts(Facts):
    def is_meld(self, cards):
        return as_meld(cards) is not None

    def live(self, hand):
        had = melds_in(hand)

        def is_live(card):
            if any(fits(card, meld.cards) for meld in self.state.melds):
                return True
            if not self.melds_with(card, hand):
                return False
            return any(m not in had and len(m) <= len(hand) for m in melds_in((*hand, card)))

        return sum(map(is_live, self.drawable))


def reachable(state):
    """Every state that more melds and lay-offs can lead to in this turn."""
    found, seen = [state], set()
    for each in found:
        for move in each.legal_moves():
            if move.action in LAYING:
                after = each.apply(move)
                if (key := tuple(sorted(meld.cards for meld in after.melds))) not in seen:
                    seen.add(key)
                    found.append(after)
    return found


def fewest_left(state, move):
    if move.action is Action.DISCARD:
        return len(state.held) - 1
    return min(len(each.held) for each in reachable(state.apply(move))) - 1


def can_lay(state, card):
    return any(each.held.count(card) < state.held.count(card) for each in reachable(state))


def plays(state, card, claim):
    """Whether the claim's meld takes the card, or can be laid with it and not without."""
    legal = state.legal_moves()
    if claim.lays_off:
        onto = [n for n, meld in enumerate(state.melds, 1) if meld.cards == claim.meld]
        return any(moves.layoff(card, number) in legal for number in onto)
    spare = Counter(state.held) - Counter([card])
    return moves.meld(claim.meld) in legal and not Counter(claim.meld) <= spare


def names_the_move(claim, facts):
    if claim.layoff:
        joined = facts.state.melds[facts.better.meld - 1].cards
        return (joined, (claim.layoff,)) == (claim.meld, facts.better.cards)
    return facts.better == moves.meld(claim.meld)


@checks("classic.upcard_goes_out")
def upcard_goes_out(claim, facts):
    assert facts.takes(claim.card) and fewest_left(facts.state, facts.better) == 0


@checks("classic.upcard_plays")
def upcard_plays(claim, facts):
    assert facts.takes(claim.card) and plays(facts.state.apply(facts.better), claim.card, claim)


@checks("classic.upcard_unplayable")
def upcard_unplayable(claim, facts):
    assert facts.leaves(claim.card) and not can_lay(facts.state.apply(facts.other), claim.card)
    assert claim.draws == facts.live(facts.hand)


@checks("classic.goes_out")
def goes_out(claim, facts):
    assert names_the_move(claim, facts)
    last = min(reachable(facts.state.apply(facts.better)), key=lambda each: len(each.held))
    result = last.apply(moves.discard(last.held[0])).result
    assert result.outcome is (Outcome.RUMMY if claim.rummy else Outcome.OUT)


@checks("classic.lays_more")
def lays_more(claim, facts):
    assert names_the_move(claim, facts)
    assert 0 < claim.left == fewest_left(facts.state, facts.better)
    assert claim.left < fewest_left(facts.state, facts.other)


@checks("classic.uses_card")
def uses_card(claim, facts):
    assert names_the_move(claim, facts) and facts.other == moves.discard(claim.other)
    assert claim.other not in facts.state.apply(facts.better).held


@checks("classic.lays_points")
def lays_points(claim, facts):
    assert names_the_move(claim, facts)
    assert claim.points == total(facts.hand) - total(facts.state.apply(facts.better).held)


@checks("classic.last_card")
def last_card(claim, facts):
    assert facts.better == moves.discard(claim.card)
    assert facts.state.apply(facts.better).result.winner == facts.state.to_move


@checks("classic.keeps_rummy")
def keeps_rummy(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert facts.state.to_move not in facts.state.apply(facts.better).opened
    assert facts.other.action in LAYING and fewest_left(facts.state, facts.other)


@checks("classic.hands_over")
def hands_over(claim, facts):
    def lays_off_and_is_out(move):
        drawn = facts.state.apply(move).apply(moves.DRAW_DISCARD)
        return len(drawn.held) == 2 and any(fits(move.cards[0], m.cards) for m in drawn.melds)

    assert facts.other == moves.discard(claim.other)
    assert lays_off_and_is_out(facts.other) and not lays_off_and_is_out(facts.better)


@checks("classic.spare_card")
def spare_card(claim, facts):
    assert facts.discards(claim.card, claim.other)
    assert plays(facts.state, claim.other, claim) and not can_lay(facts.state, claim.card)


@checks("classic.sheds_more")
def sheds_more(claim, facts):
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert VALUE[claim.card] == claim.points > claim.other_points == VALUE[claim.other]


@checks("classic.keeps")
def keeps(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert 0 < claim.draws == facts.live(facts.kept(facts.better))
