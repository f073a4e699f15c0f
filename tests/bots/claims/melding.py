"""A checker for each claim of the games with melds on the table."""

from collections import Counter

from games.rules import moves
from games.rules.cards import DECK, JOKER, faces, meanings, without
from games.rules.melding.engine import LAYING
from games.rules.melding.melds import as_meld, melds_in
from games.rules.moves import Action, parse_move
from games.rules.results import Outcome
from tests.bots.claims.facts import Facts, checks
from tests.hands import played


class MeldingFacts(Facts):
    def is_meld(self, cards):
        return JOKER not in cards and as_meld(cards, self.state.rules.ace_high) is not None

    def live(self, hand):
        rules = self.state.rules
        had, most = melds_in(hand, rules.ace_high), len(hand) + (not rules.last_discard)

        def is_live(card):
            if fits_table(card, self.state):
                return True
            if not self.melds_with(card, hand):
                return False
            return any(
                m not in had and len(m) <= most for m in melds_in((*hand, card), rules.ace_high)
            )

        return sum(map(is_live, self.drawable))


def ways_to_lay(card, state):
    """The listed moves that lay the card."""
    return [m for m in state.legal_moves() if m.action in LAYING and card in m.cards]


def plays(state, card, claim):
    """Whether the claim's meld takes the card, or can be laid with it and not without."""
    if claim.lays_off:
        onto = [n for n, meld in enumerate(state.melds, 1) if meanings(meld.cards) == claim.meld]
        return any(state.laying.allows(moves.layoff(card, number)) for number in onto)
    held, spare = Counter(state.held), Counter(state.held) - Counter([card])
    meld = Counter(claim.meld)
    return state.laying.allows(moves.meld(claim.meld)) and meld <= held and not meld <= spare


def value(card, rules):
    if card == JOKER:
        return 15
    number = int(card[0]) if card[0].isdigit() else 10
    if rules.id == "classic":
        return 1 if card[0] == "A" else number
    return 15 if card[0] == "A" else 5 if rules.fives and number < 10 else number


def fits_table(card, state):
    return any(as_meld((*meld.cards, card), state.rules.ace_high) for meld in state.melds)


def has_partner(card, state):
    deck = without(DECK * state.rules.decks(len(state.hands)), [card])
    others = (each for each in without(state.held, [card]) if each in deck)
    return any(
        as_meld((card, other, third), state.rules.ace_high)
        for other in others
        for third in without(deck, [other])
    )


def draws_down_to(move, card, state):
    return move.action is Action.DRAW_DISCARD and state.pile[-move.depth] == card


def ends_with_mover_out(facts, plan):
    return played(facts.state.apply(facts.better), *plan).result.winner == facts.state.to_move


@checks("table.draw_goes_out")
def draw_goes_out(claim, facts):
    assert draws_down_to(facts.better, claim.card, facts.state)
    assert ends_with_mover_out(facts, claim.plan)


@checks("table.goes_out")
def goes_out(claim, facts):
    assert ends_with_mover_out(facts, claim.plan)


@checks("table.draw_lays")
def draw_lays(claim, facts):
    assert draws_down_to(facts.better, claim.card, facts.state)
    drawn = facts.state.apply(facts.better)
    assert len(drawn.held) - len(facts.hand) == claim.depth
    assert len(drawn.held) - len(played(drawn, *claim.plan).held) == claim.count
    assert claim.card in faces(parse_move(claim.plan[0]).cards)


@checks("table.draw_fills_hand")
def draw_fills_hand(claim, facts):
    state = facts.state
    assert draws_down_to(facts.other, claim.other, state)
    gained = without(state.apply(facts.other).held, (*facts.hand, claim.other))
    assert claim.points == sum(value(card, state.rules) for card in gained)
    assert claim.fewest in [len(h) for seat, h in enumerate(state.hands) if seat != state.to_move]


@checks("table.takes_joker")
def takes_joker(claim, facts):
    assert facts.takes(JOKER)


@checks("classic.upcard_unplayable")
def upcard_unplayable(claim, facts):
    assert facts.leaves(claim.card) and not fits_table(claim.card, facts.state)
    assert not ways_to_lay(claim.card, facts.state.apply(facts.other))
    assert claim.draws == facts.live(facts.hand)


@checks("table.lays_points")
def lays_points(claim, facts):
    gone = without(facts.hand, facts.state.apply(facts.better).held)
    assert 0 < claim.points == sum(value(card, facts.state.rules) for card in gone)


@checks("table.keeps_joker")
def keeps_joker(claim, facts):
    assert facts.better == moves.discard(claim.card)
    assert claim.card != JOKER and JOKER in faces(facts.other.cards)


@checks("table.gives_layoff")
def gives_layoff(claim, facts):
    assert facts.discards(claim.card, claim.other)
    assert fits_table(claim.other, facts.state) and not fits_table(claim.card, facts.state)


@checks("table.gives_meld")
def gives_meld(claim, facts):
    assert facts.other == moves.discard(claim.other)
    state, meld = facts.state.apply(facts.other), moves.meld((claim.other, *claim.pair))
    draws = [move for move in state.legal_moves() if move.action is Action.DRAW_DISCARD]
    assert any(
        Counter(meld.cards) <= Counter(drawn.held) and drawn.laying.allows(meld)
        for drawn in map(state.apply, draws)
    )


@checks("table.has_partner")
def partnered(claim, facts):
    assert facts.discards(claim.card, claim.other)
    assert has_partner(claim.other, facts.state) and not has_partner(claim.card, facts.state)


@checks("table.sheds_more")
def sheds_more(claim, facts):
    rules = facts.state.rules
    assert facts.discards(claim.card, claim.other)
    assert (
        value(claim.card, rules) == claim.points > claim.other_points == value(claim.other, rules)
    )


@checks("table.scores_more")
def scores_more(claim, facts):
    rules = facts.state.rules
    assert facts.discards(claim.card, claim.other) and rules.id == "rummy500"
    assert (
        value(claim.card, rules) == claim.points < claim.other_points == value(claim.other, rules)
    )


@checks("table.draw_adds_points")
def draw_adds_points(claim, facts):
    assert draws_down_to(facts.other, claim.other, facts.state)
    gained = without(facts.state.apply(facts.other).held, (*facts.hand, claim.other))
    assert (claim.count, claim.points) == (
        len(gained),
        sum(value(c, facts.state.rules) for c in gained),
    )


@checks("table.upcard_is_low")
def upcard_is_low(claim, facts):
    assert facts.leaves(claim.card) and claim.points == value(claim.card, facts.state.rules) <= 5


@checks("table.upcard_needs_joker")
def upcard_needs_joker(claim, facts):
    assert facts.leaves(claim.card) and JOKER in facts.hand
    ways = ways_to_lay(claim.card, facts.state.apply(facts.other))
    assert all(JOKER in faces(move.cards) for move in ways)


@checks("table.upcard_only_lays_off")
def upcard_only_lays_off(claim, facts):
    assert facts.leaves(claim.card) and facts.is_meld((*claim.meld, claim.card))
    assert claim.meld in [meanings(each.cards) for each in facts.state.melds]
    assert all(move.meld for move in ways_to_lay(claim.card, facts.state.apply(facts.other)))


@checks("table.goes_out_for_rummy")
def goes_out_for_rummy(claim, facts):
    assert played(facts.state.apply(facts.better), *claim.plan).result.outcome is Outcome.RUMMY


@checks("table.lays_in_all")
def lays_in_all(claim, facts):
    left = played(facts.state.apply(facts.better), *claim.plan).held
    assert claim.count == len(facts.hand) - len(left)


@checks("table.spares_joker")
def spares_joker(claim, facts):
    assert JOKER in faces(facts.other.cards) and JOKER not in faces(facts.better.cards)


@checks("table.too_few_to_meld")
def too_few_to_meld(claim, facts):
    laid = facts.state.apply(facts.other)
    assert facts.better.action is Action.DISCARD
    assert len(laid.held) < 3 + facts.state.rules.last_discard <= len(facts.hand)


@checks("table.opens_layoffs")
def opens_layoffs(claim, facts):
    laid = facts.state.apply(facts.other)
    for card in claim.cards:
        assert facts.unseen[card] and fits_table(card, laid) and not fits_table(card, facts.state)


@checks("classic.upcard_plays")
def upcard_plays(claim, facts):
    assert facts.takes(claim.card) and plays(facts.state.apply(facts.better), claim.card, claim)


@checks("classic.keeps_rummy")
def keeps_rummy(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert facts.state.to_move not in facts.state.apply(facts.better).opened
    assert facts.other.action in LAYING and facts.state.rules.rummy_doubles


@checks("classic.hands_over")
def hands_over(claim, facts):
    def lays_off_and_is_out(move):
        drawn = facts.state.apply(move).apply(moves.DRAW_DISCARD)
        return len(drawn.held) == 2 and bool(ways_to_lay(move.cards[0], drawn))

    assert facts.other == moves.discard(claim.other) and lays_off_and_is_out(facts.other)
    assert not fits_table(facts.better.cards[0], facts.state)


@checks("classic.spare_card")
def spare_card(claim, facts):
    assert facts.discards(claim.card, claim.other)
    assert plays(facts.state, claim.other, claim) and not ways_to_lay(claim.card, facts.state)


@checks("classic.keeps")
def keeps(claim, facts):
    assert facts.better == moves.discard(claim.card) and facts.plays_on(facts.better)
    assert 0 < claim.draws == facts.live(facts.kept(facts.better))
