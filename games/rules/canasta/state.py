"""The Canasta engine. Even seats are one side and odd seats the other, at two seats or four."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.canasta import listing
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.melds import CANASTA, FREEZING, RED_THREES
from games.rules.canasta.scoring import CONCEALED, GOING_OUT, Tally
from games.rules.cards import Cards
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.engine import LAYING, LaidMeld
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.state import Event, HandState, Phase

if TYPE_CHECKING:
    from games.rules.canasta.variant import CanastaRules


@dataclass(frozen=True, slots=True)
class Draw(Event):
    """`drawn` is the first card from the stock, or the top of the pile."""

    others: Cards = ()  # that came to the hand with it
    red_threes: Cards = ()

    def as_others_see_it(self) -> Event:
        return self if self.public else Draw(self.seat, self.move, red_threes=self.red_threes)

    @property
    def taken(self) -> Cards:
        return (self.drawn, *self.others) if self.drawn else ()

    @property
    def laid_out(self) -> Cards:
        return self.red_threes


def _drawn_from(stock: Cards, wanted: int) -> tuple[Cards, Cards, Cards]:
    """The cards for the hand, the red threes that they replace, and the stock that is left."""
    used = 0
    while used < len(stock) and wanted:
        wanted -= stock[used] not in RED_THREES
        used += 1
    return *_without_red_threes(stock[:used]), stock[used:]


def _without_red_threes(cards: Cards) -> tuple[Cards, Cards]:
    threes = tuple(card for card in cards if card in RED_THREES)
    return tuple(card for card in cards if card not in RED_THREES), threes


@dataclass(frozen=True, slots=True, kw_only=True)
class CanastaState(HandState):
    rules: CanastaRules
    melds: tuple[LaidMeld, ...] = ()
    red_threes: tuple[Cards, ...] = ((), ())  # by side
    earlier_melds: int = 0  # how many were on the table as this turn began
    has_laid: bool = False  # in this turn
    shown: frozenset[int] = frozenset()  # the seats that can no longer go out concealed

    def ready(self) -> Self:
        """The deal's last steps: the pile gets a plain top card, and red threes are replaced."""
        pile, stock, hands = self.pile, self.stock, list(self.hands)
        while pile[-1] in FREEZING:
            pile, stock = pile + stock[:1], stock[1:]
        threes: list[Cards] = [(), ()]
        for seat in ((self.leader + step) % len(hands) for step in range(len(hands))):
            kept, dealt = _without_red_threes(hands[seat])
            fresh, drawn, stock = _drawn_from(stock, len(dealt))
            hands[seat] = kept + fresh
            threes[seat % 2] += dealt + drawn
        dealt_out = replace(self, hands=tuple(hands), red_threes=tuple(threes))
        return replace(dealt_out, pile=pile, stock=stock, first_upcard=pile[-1])

    @property
    def draft(self) -> CanastaDraft:
        return self.rules.draft(self.to_move, self.held, len(self.hands), self)

    @property
    def can_take_back(self) -> bool:
        return not self.result and bool(self.log) and self.log[-1].move.action in LAYING

    def tally(self, side: int) -> Tally:
        out = self.result.winner if self.result else None
        is_concealed = self.result and self.result.outcome is Outcome.CONCEALED
        return Tally(
            tuple(meld.cards for meld in self.melds if meld.owner % 2 == side),
            len(self.red_threes[side]),
            sum(self.hands[side::2], ()),
            0 if out is None or out % 2 != side else CONCEALED if is_concealed else GOING_OUT,
        )

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return [moves.DRAW_STOCK] * (not self._must_take()) + listing.takings(self.draft)
        return [*map(moves.discard, dict.fromkeys(self.held)), *listing.layings(self.draft)]

    def _must_take(self) -> bool:
        if self.stock or not (own := self.draft.own.get(self.pile[-1][0])):
            return False
        alone = moves.joined([moves.DRAW_DISCARD, moves.layoff(self.pile[-1], own[0])])
        return self.draft.allows(alone)

    def _play(self, move: Move) -> Self:
        if move == moves.DRAW_STOCK:
            return self._draw_stock()
        if move.action is Action.DISCARD and not move.then:
            return self._end_turn(move)
        if move == moves.DRAW_DISCARD and self.phase is Phase.DRAW:
            if not listing.takings(self.draft):
                raise listing.why_no_taking(self.draft)
            raise IllegalMove(Fault.SAY_HOW_TO_LAY, card=self.pile[-1])
        after = self._laid(move, self.draft.made(move))
        return after if after.held else after._gone_out(self)

    def _with_red_threes(self, threes: Cards) -> tuple[Cards, ...]:
        side = self.to_move % 2
        return tuple(own + threes * (n == side) for n, own in enumerate(self.red_threes))

    def _draw_stock(self) -> Self:
        if self.phase is not Phase.DRAW:
            raise IllegalMove(Fault.ALREADY_DRAWN)
        if self._must_take():
            raise IllegalMove(Fault.MUST_TAKE_PILE, card=self.pile[-1])
        cards, threes, stock = _drawn_from(self.stock, self.rules.draws_at(len(self.hands)))
        first = cards[0] if cards else None
        event = Draw(self.to_move, moves.DRAW_STOCK, first, others=cards[1:], red_threes=threes)
        after = replace(
            self,
            log=(*self.log, event),
            hands=self._holding(self.held + cards),
            stock=stock,
            red_threes=self._with_red_threes(threes),
            phase=Phase.DISCARD,
        )
        return after if cards else after._scored(Outcome.STOCK, None)

    def _laid(self, move: Move, draft: CanastaDraft) -> Self:
        event = Event(self.to_move, move, public=True)
        if draft.took_pile:
            buried, threes = _without_red_threes(self.pile[:-1])
            event = Draw(
                self.to_move, move, self.pile[-1], public=True, others=buried, red_threes=threes
            )
        adds_to_earlier = draft.melds[: self.earlier_melds] != self.melds[: self.earlier_melds]
        return replace(
            self,
            log=(*self.log, event),
            hands=self._holding(draft.kept),
            melds=draft.melds,
            pile=() if draft.took_pile else self.pile,
            red_threes=self._with_red_threes(event.laid_out),
            phase=Phase.DISCARD,
            has_laid=True,
            shown=self.shown | {self.to_move} if adds_to_earlier else self.shown,
        )

    def _end_turn(self, move: Move) -> Self:
        after = self._discard(move)
        if not after.hands[self.to_move]:
            return after._gone_out(self)
        shown = self.shown | {self.to_move} if self.has_laid else self.shown
        return replace(after, shown=shown, has_laid=False, earlier_melds=len(self.melds))

    def _gone_out(self, before: CanastaState) -> Self:
        whole = any(len(meld.cards) >= CANASTA for meld in self.melds[self.earlier_melds :])
        is_concealed = whole and before.to_move not in self.shown
        return self._scored(Outcome.CONCEALED if is_concealed else Outcome.OUT, before.to_move)

    def _scored(self, outcome: Outcome, out: int | None) -> Self:
        ended = self._ended(Result(outcome, out, 0))
        scores = tuple(ended.tally(seat % 2).score for seat in range(len(self.hands)))
        return self._ended(Result(outcome, out, 0 if out is None else scores[out], scores))
