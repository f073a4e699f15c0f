"""What is so of a position, worked out from the true state with nothing of the bots'."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from games.rules import moves
from games.rules.cards import DECK, JOKER, faces, without
from games.rules.moves import Action, Move
from games.rules.results import Outcome
from games.rules.state import HandState

CHECKERS = {}


def checks(code):
    def register(checker):
        CHECKERS[code] = checker
        return checker

    return register


@dataclass
class Facts:
    state: HandState
    better: Move
    other: Move | None  # what `better` is set against
    worths: dict[Move, float] | None = None  # the Expert's, where it chose `better`
    scores: tuple[int, ...] = ()  # the match before this hand

    @property
    def hand(self):
        return self.state.held

    @property
    def next_seat(self):
        seats = [*range(self.state.to_move + 1, len(self.state.hands)), *range(self.state.to_move)]
        return next(seat for seat in seats if seat not in getattr(self.state, "dropped", ()))

    def kept(self, move):
        return without(self.hand, move.cards)

    def takes(self, card):
        return self.better == moves.DRAW_DISCARD and card == self.state.upcard

    def leaves(self, card):
        return self.other == moves.DRAW_DISCARD and card == self.state.upcard

    def discards(self, card, other):
        return (self.better, self.other) == (moves.discard(card), moves.discard(other))

    def plays_on(self, move):
        return self.state.apply(move).result is None

    def voids(self, move):
        result = self.state.apply(move).result
        return result is not None and result.outcome is Outcome.VOID

    def shown(self, seat):
        """The seat's cards that everyone could have seen it get."""
        held, turned = Counter(), False
        for event in self.state.log:
            if event.seat == seat:
                if turned or event.move.action is Action.DRAW_DISCARD:
                    held.update(event.taken)
                held -= Counter(faces(event.move.cards))
            turned |= event.turned_over
        return held

    @cached_property
    def turned_over(self):
        return any(event.turned_over for event in self.state.log)

    @cached_property
    def unseen(self):
        found = Counter(() if self.turned_over else self.state.stock)
        for seat, hand in enumerate(self.state.hands):
            if seat != self.state.to_move:
                found += Counter(hand) - self.shown(seat)
        return found

    @cached_property
    def drawable(self):
        """Every card that may be in the stock, twins twice."""
        known = self.turned_over or not self.state.stock
        return [c for c in (self.state.stock if known else self.unseen.elements()) if c != JOKER]

    def next_may_hold(self, cards):
        shown = self.shown(self.next_seat)
        more, room = Counter(cards) - shown, len(self.state.hands[self.next_seat]) - shown.total()
        return more <= self.unseen and more.total() <= room

    def melds_with(self, card, cards):
        """The pairs of these cards that make a meld with the card."""
        near = [each for each in cards if each[0] == card[0] or each[1] == card[1]]
        return [pair for pair in combinations(near, 2) if self.is_meld((card, *pair))]

    def is_meld(self, cards):
        raise NotImplementedError

    def live(self, hand):
        raise NotImplementedError

    def lead(self):
        """Of the Expert's move over every other."""
        rest = (worth for move, worth in self.worths.items() if move != self.better)
        return self.worths[self.better] - max(rest)

    def loss(self):
        return max(self.worths.values()) - self.worths[self.other]


@checks("only_move")
def only_move(claim, facts):
    assert facts.state.legal_moves() == [facts.better]


@checks("level")
def level(claim, facts):
    assert 0 <= facts.lead() <= 0.05


@checks("preferred")
def preferred(claim, facts):
    assert facts.lead() > 0.05


@checks("as_good")
def as_good(claim, facts):
    assert facts.loss() <= 0.05


@checks("no_reason")
def no_reason(claim, facts):
    assert facts.loss() > 0.05


@checks("near_taken")
def near_taken(claim, facts):
    assert facts.other == moves.discard(claim.other) and facts.shown(facts.next_seat)[claim.taken]
    assert any(facts.is_meld((claim.other, claim.taken, third)) for third in DECK)


@checks("upcard_adds_draws")
def upcard_adds_draws(claim, facts):
    assert facts.takes(claim.card)
    assert claim.after > claim.before == facts.live(facts.hand)
    hands = (without((*facts.hand, claim.card), [card]) for card in facts.hand)
    assert any(facts.live(hand) == claim.after for hand in hands)


@checks("more_draws")
def more_draws(claim, facts):
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert claim.draws == facts.live(facts.kept(facts.better))
    assert claim.draws > claim.other_draws == facts.live(facts.kept(facts.other))


@checks("safer")
def safer(claim, facts):
    assert facts.discards(claim.card, claim.other) and facts.plays_on(facts.better)
    assert any(map(facts.next_may_hold, facts.melds_with(claim.other, DECK * 2)))
    assert not facts.melds_with(claim.card, facts.shown(facts.next_seat).elements())
