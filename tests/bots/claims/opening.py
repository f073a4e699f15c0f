"""The facts behind the coach's claims in Canasta, Rommé and Rami."""

from collections import Counter
from dataclasses import replace

from games.rules import moves
from games.rules.canasta.melds import WILD
from games.rules.cards import DECK, JOKER, without
from games.rules.moves import Action
from games.rules.romme.melds import is_meld
from games.rules.state import Phase
from tests.bots.claims.facts import Facts, checks


class OpeningFacts(Facts):
    def after(self, move):
        return self.state.apply(move)

    def left(self, move):
        return self.after(move).hands[self.state.to_move]

    def goes_out(self, move):
        return len(self.left(move)) < (1 if move.action is Action.DISCARD else 2)

    def wilds(self, move):
        wild = WILD if self.state.rules.family == "canasta" else {JOKER}
        return sum(card in wild for card in move.played)

    def side(self, seat):
        return [meld.cards for meld in self.state.melds if meld.owner % 2 == seat % 2]

    def throws(self, card):
        return self.other == moves.discard(card)


@checks("opening.goes_out")
def goes_out(claim, facts):
    assert facts.goes_out(facts.better)


@checks("opening.opens")
def opens(claim, facts):
    assert not facts.state.draft.is_open
    assert len(facts.hand) - len(facts.left(facts.better)) == claim.cards


@checks("opening.lays_points")
def lays_points(claim, facts):
    points = facts.state.rules.points
    assert points(facts.hand) - points(facts.left(facts.better)) == claim.points


@checks("opening.saves_wild")
def saves_wild(claim, facts):
    assert facts.wilds(facts.better) < facts.wilds(facts.other)


@checks("opening.dearer")
def dearer(claim, facts):
    points = facts.state.rules.points
    assert facts.discards(claim.card, claim.other)
    assert points([claim.card]) == claim.points > claim.other_points == points([claim.other])


@checks("canasta.takes_pile")
def takes_pile(claim, facts):
    assert claim.cards == len(facts.state.pile) and not facts.after(facts.better).pile


@checks("canasta.leaves_pile")
def leaves_pile(claim, facts):
    assert facts.better == moves.DRAW_STOCK and claim.cards == len(facts.state.pile)


@checks("canasta.plays_on")
def plays_on(claim, facts):
    assert facts.goes_out(facts.other)
    bare, seat = replace(facts.state, hands=((),) * len(facts.state.hands)), facts.state.to_move
    assert (claim.own, claim.theirs) == (bare.tally(seat % 2).score, bare.tally(1 - seat % 2).score)


@checks("canasta.makes_canasta")
def makes_canasta(claim, facts):
    def bonuses(state):
        return sum(500 if WILD.isdisjoint(m.cards) else 300 for m in state.melds if m.cards[6:])

    assert bonuses(facts.after(facts.better)) - bonuses(facts.state) == claim.bonus


@checks("canasta.feeds_meld")
def feeds_meld(claim, facts):
    assert facts.throws(claim.other) and claim.meld in facts.side(facts.next_seat)
    assert claim.meld[0][0] == claim.other[0] and not facts.after(facts.other).rules.always_frozen
    assert {*WILD, "3D", "3H"}.isdisjoint(facts.state.pile)


@checks("canasta.holds_pair")
def holds_pair(claim, facts):
    alike = [card for card in facts.state.hands[facts.next_seat] if card[0] == claim.other[0]]
    assert facts.throws(claim.other) and len(without(alike, [JOKER] * alike.count(JOKER))) >= 2


@checks("canasta.throws_own")
def throws_own(claim, facts):
    own = sum(facts.side(facts.state.to_move), facts.hand)
    assert facts.throws(claim.other)
    assert claim.together == sum(card[0] == claim.other[0] and card != JOKER for card in own)


@checks("canasta.fewer_unseen")
def fewer_unseen(claim, facts):
    hidden = Counter(facts.state.stock)
    for seat, hand in enumerate(facts.state.hands):
        known = Counter()
        for event in (each for each in facts.state.log if each.seat == seat):
            known += Counter(event.taken if event.move.then else ())
            known -= Counter(event.move.played)
        hidden += Counter(hand) - known if seat != facts.state.to_move else Counter()
    ranks = Counter(card[0] for card in hidden.elements() if card != JOKER)
    assert facts.discards(claim.card, claim.other)
    assert ranks[claim.card[0]] == claim.unseen < claim.other_unseen == ranks[claim.other[0]]


@checks("canasta.stops_pile")
def stops_pile(claim, facts):
    assert facts.better == moves.discard(claim.card)
    assert not any(move.then for move in facts.after(facts.better).legal_moves())


@checks("canasta.freezes")
def freezes(claim, facts):
    assert facts.better == moves.discard(claim.card) and claim.card in WILD
    assert WILD.isdisjoint(facts.state.pile)


@checks("canasta.keeps_pair")
def keeps_pair(claim, facts):
    rank = claim.pair[0][0]
    assert Counter(claim.pair) <= Counter(facts.left(facts.better))
    assert sum(card[0] == rank and card != JOKER for card in facts.left(facts.other)) < 2


@checks("romme.uses_discard")
def uses_discard(claim, facts):
    assert facts.state.phase is Phase.DRAW and claim.card == facts.state.upcard
    assert len(facts.left(facts.better)) <= len(facts.hand)


@checks("romme.holds_on")
def holds_on(claim, facts):
    seat = facts.state.to_move
    assert all(meld.owner != seat for meld in facts.after(facts.better).melds)
    assert any(meld.owner == seat for meld in facts.after(facts.other).melds)


@checks("romme.frees_joker")
def frees_joker(claim, facts):
    assert any(s.action is Action.SWAP and s.cards == (claim.card,) for s in facts.better.steps)


@checks("romme.hides_meld")
def hides_meld(claim, facts):
    assert len(facts.after(facts.better).melds) < len(facts.after(facts.other).melds)


@checks("romme.breaks_meld")
def breaks_meld(claim, facts):
    assert facts.throws(claim.other) and claim.other in claim.meld
    assert Counter(claim.meld) <= Counter(facts.hand)
    assert facts.state.draft.readings(moves.meld(claim.meld))


@checks("romme.fits_table")
def fits_table(claim, facts):
    assert facts.throws(claim.other) and claim.meld in [meld.cards for meld in facts.state.melds]
    jokers = [card for card in claim.meld if card.startswith(JOKER)]
    places = [claim.meld, *(without(claim.meld, [joker]) for joker in jokers)]
    assert any(is_meld((*cards, claim.other), facts.state.rules.one_joker) for cards in places)


@checks("romme.breaks_pair")
def breaks_pair(claim, facts):
    assert facts.throws(claim.other) and Counter(claim.meld) <= Counter(facts.hand)
    assert any(is_meld((*claim.meld, third), False) for third in DECK)
