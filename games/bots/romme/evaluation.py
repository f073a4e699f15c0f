"""What a Rommé position is worth to the seat to move, in points."""

from dataclasses import dataclass, replace
from functools import cache

from games.bots.advice import Option
from games.bots.meld_pairs import pairs_for
from games.bots.opening import evaluation
from games.bots.pile_memory import PileMemory
from games.bots.romme import turns
from games.rules import moves
from games.rules.cards import DECK, JOKER, Card, Cards, faces, without
from games.rules.melding.jokers import open_ends
from games.rules.moves import Action, Move
from games.rules.romme import listing, melds, search
from games.rules.romme.draft import RommeDraft
from games.rules.romme.variant import RommeView

# The chance that a player who has opened goes out in one turn, by the cards held.
GOES_OUT = (0, 0.2, 0.1, 0.13, 0.08, 0.05, 0.04)
# What going out is worth beside a position that plays on, from which the seat may go out later.
WIN, SHARE_OF_PAYMENTS = 20, 0.25


@dataclass(frozen=True, slots=True)
class Weights:
    loose: float = 5  # each card that has no place yet
    out: float = 1.1  # each unseen card that would meld two of them
    near: float = 0.8  # each unseen card that would bring one within reach of a run
    joker: float = 6  # in hand
    point: float = 0.03  # held, however safe the table looks
    risk: float = 1.0
    short: float = 0.35  # each point that the first meld lacks
    no_clean_run: float = 8
    whole_hand: float = 22  # the hope of doubling, with one card to go
    shown: float = 0.6  # each card that the table would take from another player
    feeds: float = 8  # a discard that the next player can lay
    drawn: float = 2.5  # an unknown card


USUAL = Weights()


@cache
def _fillers(one: Card, other: Card) -> frozenset[Card]:
    return frozenset(c for c in DECK if {one, other} in map(set, pairs_for(c)) and one != other)


def wanted_by(table: tuple[Cards, ...], one_joker: bool) -> set[Card]:
    """The cards that those melds take, by a lay-off or a swap."""
    found = (card for meld in table for card in melds.layoffs(meld, one_joker) + melds.swaps(meld))
    return {card for card in found if not melds.is_joker(card)}


class Evaluation(evaluation.Evaluation):
    view: RommeView

    def __init__(self, view: RommeView, weights: Weights = USUAL) -> None:
        self.view, self.weights, self.draft = view, weights, view.draft
        self.memory = PileMemory(view, faces(sum((meld.cards for meld in view.melds), ())))
        players, opened = len(view.hand_sizes), view.opened
        self.next, self.risk = (view.to_move + 1) % players, 0.0
        self.others_pay = 0.0
        for seat in (each for each in range(players) if each != view.to_move):
            cards = view.hand_sizes[seat]
            # One who has not opened would go out with the whole hand, which doubles.
            whole_hand = 2 * min(0.002 * view.turns / players, 0.03)
            self.risk += GOES_OUT[min(cards, len(GOES_OUT) - 1)] if seat in opened else whole_hand
            self.others_pay += 7 * cards / (players - 1)
        self.may_double = not any(
            meld.owner == view.to_move for meld in view.melds[: self._melds_before_this_turn()]
        )

    def _melds_before_this_turn(self) -> int:
        laid = 0
        for event in reversed(self.view.log):
            if event.seat != self.view.to_move or event.move.action is Action.DISCARD:
                break
            laid += sum(step.action is Action.MELD for step in event.move.steps)
        return len(self.view.melds) - laid

    def _promise(self, loose: Cards, short: int, lacks_run: bool) -> float:
        """Of the pairs among the loose cards. Fewer than three cards leave none to discard."""
        outs: dict[Card, float] = {}
        for place, one in enumerate(loose if len(loose) > 2 else ()):
            for other in loose[:place]:
                for card in _fillers(one, other):
                    opens = min(3 * melds.VALUE[card], short) / 30
                    is_wanted_run = lacks_run and one[1] == other[1]
                    outs[card] = max(outs.get(card, 0), 1 + opens + is_wanted_run)
        return sum(self.memory.unseen[card] * gain for card, gain in outs.items())

    def _position(self, draft: RommeDraft, held: Cards, in_hand: tuple[Cards, ...]) -> float:
        """`in_hand` is the melds among the cards held."""
        weights, rules = self.weights, self.view.rules
        table = tuple(meld.cards for meld in draft.melds)
        open_to_all = wanted_by(table, rules.one_joker)
        short = 0 if draft.is_open else max(draft.minimum - sum(map(melds.worth, in_hand)), 0)
        lacks_run = rules.needs_clean_run and not (
            draft.is_open or any(map(melds.is_clean_run, in_hand))
        )
        unmelded = without(held, faces(sum(in_hand, ())))
        loose = tuple(card for card in unmelded if card != JOKER and card not in open_to_all)
        worth = weights.out * self._promise(loose, short, lacks_run) - weights.loose * len(loose)
        runs = (meld for meld in table + in_hand if meld[0][-2] != meld[1][-2])
        ends = (end for run in runs for end in open_ends(run, True) if end[1:] and end[1] in loose)
        worth += weights.near * sum(self.memory.unseen[end[0]] for end in ends)
        worth += weights.joker * held.count(JOKER) - weights.short * short
        worth -= weights.no_clean_run * lacks_run
        at_stake = rules.payment(held, is_open=draft.is_open)
        worth -= at_stake * (weights.point + weights.risk * self.risk)
        worth -= weights.shown * sum(self.memory.unseen[card] for card in open_to_all)
        if not draft.is_open:
            worth += weights.whole_hand * self.others_pay / 60 * 0.8 ** max(len(loose) - 1, 0)
        return worth

    def _discard(self, draft: RommeDraft, card: Card) -> float:
        one_joker, held = draft.rules.one_joker, without(draft.held, [card])
        if not held:
            return WIN + SHARE_OF_PAYMENTS * self.others_pay * (1 + self.may_double)
        is_loose = card in turns.loose_cards(draft)
        worth = self._position(
            draft, held, search.fullest(draft.held if is_loose else held, one_joker)
        )
        if card not in wanted_by(tuple(meld.cards for meld in draft.melds), one_joker):
            return worth
        may_take = self.view.hand_sizes[self.next] > 1 and self.next in self.view.opened
        return worth - self.weights.feeds * (1 if may_take else 0.1)

    def _best_discard(self, draft: RommeDraft, taken: Card | None) -> Option:
        free, loose = listing.discards(draft.held, taken), turns.loose_cards(draft)
        cards = [card for card in free if card in loose] or free
        return evaluation.best_of({moves.discard(c): self._discard(draft, c) for c in cards})

    def _turn(self, draft: RommeDraft, taken: Card | None) -> Option:
        """The best of laying nothing, all but the jokers, and everything. Gives the first move."""
        plans = [self._best_discard(draft, taken)]
        for jokers in (False, True) if JOKER in draft.held else (True,):
            first, end = turns.laid_down(draft, jokers=jokers)
            if first:
                plans.append(Option(first, self._best_discard(end, taken).worth))
        return max(plans, key=lambda plan: plan.worth)

    def _after_drawing(self) -> Option:
        return self._turn(self.draft, self.view.taken)

    def worth(self, move: Move) -> float:
        draft = self.draft
        if move.action is Action.DISCARD:
            return self._discard(draft, move.cards[0])
        if move.action is Action.DRAW_STOCK:
            return self._after_the_stock()
        is_kept = move == moves.DRAW_DISCARD and draft.pile[-1] not in draft.held
        return self._turn(turns.settled(draft, move), draft.pile[-1] if is_kept else None).worth

    def _after_the_stock(self) -> float:
        """As if the card drawn were thrown again, and then what a card brings on average."""
        drawn = replace(self.draft, has_drawn=True)
        ends = drawn, turns.laid_down(drawn, jokers=False)[1]
        one_joker = drawn.rules.one_joker
        best = max(self._position(e, e.held, search.fullest(e.held, one_joker)) for e in ends)
        return best + self.weights.drawn
