"""What a Canasta position is worth to the side to move, in points."""

from dataclasses import dataclass, replace

from games.bots.advice import Option
from games.bots.canasta.memory import Memory
from games.bots.opening import evaluation
from games.rules import moves
from games.rules.canasta import listing
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.melds import (
    CANASTA,
    MIXED_BONUS,
    NATURAL_BONUS,
    VALUE,
    WILD,
    bonus,
    by_kind,
    points,
    wilds_in,
)
from games.rules.canasta.scoring import GOING_OUT, Tally
from games.rules.canasta.variant import CanastaView
from games.rules.cards import Card, Cards, without
from games.rules.moves import Action, Move

# The promise of a canasta, by the cards of its rank that the side has.
PROGRESS = (0, 8, 25, 60, 105, 150, 200)
A_HIDDEN_CARD = 14  # points, on average
DECIDES_THE_MATCH = 1000
AHEAD = 0.01  # A step must gain at least this much.


@dataclass(frozen=True, slots=True)
class Weights:
    wild: float = 95  # in hand, beyond its own points
    card: float = 6  # in hand, for the choice of discards that it gives
    drawn: float = 120  # an unknown card
    opened: float = 80
    canasta: float = 60  # each of those that going out takes
    pile_card: float = 55  # to whoever takes it
    pair: float = 0.15  # the share of the pile that a hidden pair is worth
    bait: float = 0.04
    reach: float = 0.04  # the share of an unfrozen pile that each meld on the table is worth
    out: float = 0  # for going out now and not later


USUAL = Weights()


def settled(draft: CanastaDraft, move: Move) -> CanastaDraft:
    """The draft of the move after this one."""
    made = draft.made(move)
    pile = () if made.took_pile else made.pile
    return replace(
        made, held=made.kept, pile=pile, is_open=True, took_pile=False, laid_threes=False
    )


def _chance_of_going_out(tally: Tally, needed: int, cards: int) -> float:
    lacking = needed - tally.natural - tally.mixed
    near = sum(CANASTA - 2 <= len(meld) < CANASTA for meld in tally.melds)
    readiness = 1 if lacking <= 0 else 0.5**lacking if near >= lacking else 0.05
    return readiness * max(0.12, 0.6 - 0.06 * cards)


class Evaluation(evaluation.Evaluation):
    view: CanastaView

    def __init__(self, view: CanastaView, weights: Weights = USUAL) -> None:
        self.view, self.weights, self.draft = view, weights, view.draft
        self.memory, seat, players = Memory(view), view.to_move, len(view.hand_sizes)
        self.side, self.theirs = seat % 2, view.tally(1 - seat % 2)
        self.their_cards = sum(view.hand_sizes[1 - self.side :: 2])
        self.partners_cards = sum(view.hand_sizes[self.side :: 2]) - len(view.hand)
        goes_on = 1.0
        for other in (each for each in range(players) if each != seat):
            tally, cards = view.tally(other % 2), view.hand_sizes[other]
            goes_on *= 1 - _chance_of_going_out(tally, self.draft.needed, cards)
        turns = view.stock_size / (players * view.rules.draws_at(players))
        # The chance that this turn is the seat's last, and how much of a hand is left to play.
        self.risk = max(1 - goes_on, 0.9 if turns < 1 else 0.3 if turns < 2 else 0)
        self.time = min(turns / 6, 1) * (1 - self.risk)

    def _pile_worth(self, pile: Cards) -> float:
        cards = self.weights.pile_card * len(pile) + self.weights.wild * wilds_in(pile)
        return cards * (0.3 + 0.7 * self.time)

    def _rank_worth(self, rank: str, held: int, meld: Cards) -> float:
        time, risk, together = self.time, self.risk, held + len(meld)
        will_be_laid = rank != "3" and (meld or held >= 3)
        share = 0.9 - 1.9 * risk if will_be_laid else 1.5 * time - 1
        worth = points(meld) + bonus(meld) + held * VALUE[rank + "S"] * share
        if len(meld) >= CANASTA or rank == "3":
            return worth
        is_mixed = bool(meld) and meld[-1] in WILD
        if together >= CANASTA:
            return worth + (MIXED_BONUS if is_mixed else NATURAL_BONUS) * (1 - risk) * 0.9
        to_come = 0.7 + 0.3 * min(self.memory.out[rank] / (CANASTA - together), 1.3)
        return worth + time * PROGRESS[together] * to_come * (0.85 if is_mixed else 1)

    def position(self, draft: CanastaDraft, held: Cards, pile: Cards) -> float:
        weights, time, own = self.weights, self.time, draft.own
        ranks, wilds = by_kind(held)
        frozen = self.view.rules.freezes(pile)
        worth, claim = 0.0, 0 if frozen else weights.reach * (len(own) - len(self.theirs.melds))
        for rank in sorted(ranks.keys() | own.keys()):
            count, meld = len(ranks.get(rank, ())), own.get(rank, (0, ()))[1]
            worth += self._rank_worth(rank, count, meld)
            if count >= 2 and rank != "3" and (frozen or not meld):
                claim += weights.pair * min(self.memory.out[rank], 3) / 3
        worth += points(wilds) * (0.9 - 1.9 * self.risk) + time * weights.wild * len(wilds)
        worth += time * (weights.card * min(len(held), 12) + claim * self._pile_worth(pile))
        if own:
            worth += time * weights.opened + 200 * self.risk * len(self.view.red_threes[self.side])
        return worth + time * weights.canasta * min(draft.canastas, draft.needed)

    def _discard(self, draft: CanastaDraft, card: Card) -> float:
        held, pile = without(draft.held, [card]), (*draft.pile, card)
        if not held:
            return self._going_out(draft)
        frozen = self.view.rules.freezes(pile)
        prize, fed = self._pile_worth(pile), len(self.memory.theirs.get(card[0], ()))
        lost = prize + (PROGRESS[fed] / 2 if fed < CANASTA else 0)
        worth = self.position(draft, held, pile) - self.memory.takes(card, frozen=frozen) * lost
        is_bait = card not in WILD and card[0] != "3" and [c[0] for c in held].count(card[0]) >= 2
        return worth + is_bait * self.weights.bait * prize * self.time

    def _going_out(self, draft: CanastaDraft) -> float:
        """Beside positions that play on, in which the other side's cards and melds would grow."""
        view, melds = self.view, tuple(cards for _, cards in draft.own.values())
        own = Tally(melds, len(view.red_threes[self.side]), going_out=GOING_OUT)
        ours = own.score - A_HIDDEN_CARD * self.partners_cards
        theirs = self.theirs.score - A_HIDDEN_CARD * self.their_cards
        promise = sum(PROGRESS[len(meld)] for meld in self.theirs.melds if len(meld) < CANASTA)
        caught = A_HIDDEN_CARD * (self.their_cards - self.partners_cards) * (1 + self.time)
        worth = own.score - own.for_red_threes + caught + self.time * promise + self.weights.out
        worth += self.time * self.weights.opened + 200 * self.risk * own.red_threes
        totals = view.scores[self.side] + ours, view.scores[1 - self.side] + theirs
        hands_left = view.hands_left or view.rules.hands
        if hands_left == 1 if hands_left else max(totals) >= view.target:
            return worth + (DECIDES_THE_MATCH if totals[0] > totals[1] else -DECIDES_THE_MATCH)
        return worth if ours >= theirs else min(worth, self._standing(draft)) - GOING_OUT

    def _standing(self, draft: CanastaDraft) -> float:
        return self.position(draft, draft.held, draft.pile)

    def _best_discard(self, draft: CanastaDraft) -> Option:
        kinds = {card if card == "JK" else card[0]: card for card in draft.held}.values()
        return evaluation.best_of({moves.discard(c): self._discard(draft, c) for c in kinds})

    def _turn(self, draft: CanastaDraft) -> Option:
        """Lays whatever gains most, step by step, and then discards. Gives the first move."""
        first, ways_out = None, []
        while len(draft.held) > 1:
            steps = {move: settled(draft, move) for move in listing.layings(draft)}
            outs = {first or m: self._going_out(d) for m, d in steps.items() if len(d.held) < 2}
            ways_out += [evaluation.best_of(outs)] if outs else []
            worths = {m: self._standing(d) for m, d in steps.items() if len(d.held) > 1}
            if not worths or max(worths.values()) < self._standing(draft) + AHEAD:
                break
            step = evaluation.best_of(worths).move
            first, draft = first or step, steps[step]
        end = self._best_discard(draft)
        return max([Option(first or end.move, end.worth), *ways_out], key=lambda each: each.worth)

    def _after_drawing(self) -> Option:
        return self._turn(self.draft)

    def worth(self, move: Move) -> float:
        if move.action is Action.DISCARD:
            return self._discard(self.draft, move.cards[0])
        if move.action is not Action.DRAW_STOCK:
            after = settled(self.draft, move)
            return self._turn(after).worth if after.held else self._going_out(after)
        # A black three stands for the card to come, which may be thrown at once.
        drawn = replace(self.draft, held=(*self.draft.held, "3S"), has_drawn=True)
        cards = min(self.view.rules.draws_at(len(self.view.hand_sizes)), self.view.stock_size)
        danger = 0.15 * self._pile_worth(self.view.pile)
        return self._turn(drawn).worth + cards * self.weights.drawn * self.time - danger
