"""Which melds and lay-offs a player may make, in Classic and Rummy 500."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules import moves
from games.rules.arrangements import is_set
from games.rules.cards import JOKER, RANKS, Card, Cards, face, faces, joker_as, meanings, without
from games.rules.errors import Fault, IllegalMove
from games.rules.melding import jokers
from games.rules.melding.melds import as_meld, melds_in
from games.rules.moves import Action, Move


@dataclass(frozen=True, slots=True)
class Laying:
    """A hand that has drawn, the melds on the table, and the terms on which it may lay."""

    held: Cards
    table: tuple[Cards, ...]
    ace_high: bool = True
    keeps_discard: bool = True
    may_lay_off: bool = True
    owed: Card | None = None  # must be laid by the next move

    def after(self, move: Move) -> "Laying":
        """The move's cards must be held. Raises IllegalMove."""
        if JOKER in move.cards:
            raise IllegalMove(Fault.NAME_THE_JOKER)
        if self.owed and move.meld and (refusal := self._half_of_a_layoff(move)):
            raise refusal
        table = list(self.table)
        if move.meld is None:
            if not (laid := as_meld(move.cards, self.ace_high)):
                raise IllegalMove(self._ace_fault(move.cards) or Fault.NOT_A_MELD)
            table.append(laid)
        else:
            table[move.meld - 1] = self._joined(move.cards, move.meld)
        if self.owed and self.owed not in faces(move.cards):
            raise self.owing()
        kept = without(self.held, faces(move.cards))
        if self.keeps_discard and not kept:
            raise IllegalMove(Fault.KEEP_A_DISCARD)
        return Laying(kept, tuple(table), self.ace_high, self.keeps_discard)

    def owing(self) -> IllegalMove:
        """What to tell a player who has yet to lay the card that is owed."""
        ways = list(self.moves_with(self.owed)) if self.owed else []
        if ways and all(way.meld and len(way.cards) > 1 for way in ways):
            return self._lay_together(ways[0])
        return IllegalMove(Fault.LAY_BURIED_FIRST, card=self.owed)

    def _half_of_a_layoff(self, move: Move) -> IllegalMove | None:
        """The owed card may reach a run only by way of others, and then they all go at once."""
        for way in self.moves_with(self.owed) if self.owed else ():
            if way.meld == move.meld and set(move.cards) < set(way.cards):
                return self._lay_together(way)
        return None

    def _lay_together(self, way: Move) -> IllegalMove:
        return IllegalMove(Fault.LAY_BURIED_WITH, card=self.owed, cards=faces(way.cards[:-1]))

    def _ace_fault(self, cards: Cards) -> Fault | None:
        return Fault.ACE_IS_LOW if not self.ace_high and as_meld(cards, True) else None

    def _joined(self, cards: Cards, number: int) -> Cards:
        if not 1 <= number <= len(self.table):
            raise IllegalMove(Fault.NO_SUCH_MELD, number=number)
        if not self.may_lay_off:
            raise IllegalMove(Fault.MELD_FIRST)
        if laid := as_meld(self.table[number - 1] + cards, self.ace_high):
            return laid
        meld = self.table[number - 1]
        if fault := self._ace_fault(meld + cards):
            raise IllegalMove(fault)
        if set(cards) & set(meanings(meld)) - set(meld):
            raise IllegalMove(Fault.JOKER_STAYS)
        if len(cards) > 1:
            raise IllegalMove(Fault.DO_NOT_FIT)
        raise IllegalMove(Fault.DOES_NOT_FIT, card=cards[0])

    def allows(self, move: Move) -> bool:
        try:
            self.after(move)
        except IllegalMove:
            return False
        return True

    def moves(self) -> list[Move]:
        """Enough moves to reach every table that can be reached, a step at a time.

        Left out are melds of four or more with a joker, other suits for a joker in a set, and
        lay-offs of several cards, unless it takes several to lay the card that is owed.
        """
        melds = melds_in(self.held, self.ace_high)
        if self.owed:
            found = [moves.meld(meld) for meld in melds if self.owed in meld]
            found += self.moves_with(self.owed)
        else:
            found = [*map(moves.meld, melds), *self._joker_melds(), *self._layoffs()]
        return [move for move in dict.fromkeys(found) if self._leaves_enough(move)]

    def moves_with(self, card: Card) -> Iterator[Move]:
        """The smallest moves that lay the card. If there is none, no larger one does."""
        if card == JOKER:
            found = (*self._joker_melds(), *self._layoffs())
            fitting = (move for move in found if JOKER in faces(move.cards))
            return filter(self._leaves_enough, fitting)
        return filter(self._leaves_enough, self._moves_with_natural(card))

    def ways(self, selection: Cards) -> list[Move]:
        """Each legal move that lays exactly these cards: one for each meaning of their jokers."""
        if not selection or any(selection.count(c) > self.held.count(c) for c in selection):
            return []
        return list(filter(self.allows, self._namings(selection)))

    def only_way(self, move: Move) -> Move:
        """The move with its jokers named, unless there is a choice. Raises IllegalMove."""
        named = [each for each in self._namings(faces(move.cards)) if each.meld == move.meld]
        if not named:
            raise IllegalMove(Fault.NOT_A_MELD if move.meld is None else Fault.DO_NOT_FIT)
        allowed = list(filter(self.allows, named))
        if len(allowed) > 1:
            raise IllegalMove(Fault.NAME_THE_JOKER)
        return (allowed or named)[0]

    def _namings(self, selection: Cards) -> list[Move]:
        natural = tuple(card for card in selection if card != JOKER)
        wild = len(selection) - len(natural)
        melds = [
            moves.meld(as_meld(natural + named, self.ace_high) or ())
            for named in jokers.namings(natural, wild, self.ace_high)
        ]
        return melds + [
            Move(Action.LAYOFF, natural + named, number)
            for number, meld in enumerate(self.table, 1)
            for named in jokers.namings(meld + natural, wild, self.ace_high)
        ]

    def _leaves_enough(self, move: Move) -> bool:
        return len(move.cards) + self.keeps_discard <= len(self.held)

    def _joker_melds(self) -> Iterator[Move]:
        if not (wild := self.held.count(JOKER)):
            return
        held = set(self.held)
        melds = [
            laid
            for run in jokers.runs(3, self.ace_high)
            if len(held.intersection(run)) + wild >= 3
            for laid in jokers.fillings(run, self.held, wild)
        ]
        melds += [laid for rank in RANKS for laid in jokers.sets_of_three(rank, self.held, wild)]
        yield from (moves.meld(laid) for laid in melds if JOKER in faces(laid))

    def _layoffs(self) -> Iterator[Move]:
        for number, meld in enumerate(self.table if self.may_lay_off else (), 1):
            fitting = [
                c for c in jokers.single_layoffs(meld, self.ace_high) if face(c) in self.held
            ]
            fitting.sort(key=lambda card: self.held.index(face(card)))
            yield from (moves.layoff(card, number) for card in fitting)

    def _moves_with_natural(self, card: Card) -> Iterator[Move]:
        held, wild = self.held, self.held.count(JOKER)
        for run in jokers.runs_of_three_with(card, self.ace_high):
            yield from (moves.meld(m) for m in jokers.fillings(run, held, wild) if card in m)
        yield from (moves.meld(m) for m in jokers.sets_of_three(card[0], held, wild) if card in m)
        for number, meld in enumerate(self.table if self.may_lay_off else (), 1):
            if card in jokers.single_layoffs(meld, self.ace_high):
                yield moves.layoff(card, number)
            elif meld[0][-1] == card[1] and not is_set(meld):
                for end in jokers.open_ends(meld, self.ace_high):
                    if card in end:
                        chain = end[: end.index(card) + 1]
                        laid = tuple(each if each in held else joker_as(each) for each in chain)
                        if faces(laid).count(JOKER) <= wild:
                            yield Move(Action.LAYOFF, laid, number)
