"""A checker for each claim of the games with melds on the table."""

from collections import Counter
from itertools import combinations

from games.rules import moves
from games.rules.cards import DECK, JOKER, faces, without
from games.rules.melding.melds import as_meld
from games.rules.moves import Action, parse_move
from tests.bots.claims.facts import checks
from tests.hands import played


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


@checks("table.upcard_unplayable")
def upcard_unplayable(claim, facts):
    assert facts.leaves(claim.card) and not fits_table(claim.card, facts.state)
    natural, jokers = [c for c in facts.hand if c != JOKER], facts.hand.count(JOKER)
    pairs = [*combinations(natural, 2), *((c, any_) for c in natural for any_ in DECK if jokers)]
    assert jokers < 2
    assert not any(as_meld((claim.card, *pair), facts.state.rules.ace_high) for pair in pairs)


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
