"""A table with its seats and its current hand: the one place where cards are dealt and moved."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Self

from django.db import transaction
from django.utils import timezone

from games.bots.roster import BOTS
from games.play import notifications, positions, rows, storage
from games.play.models import Hand, Kind, Seat, Stage, Table
from games.play.signals import hand_finished
from games.rules import moves
from games.rules.cards import Cards
from games.rules.deals import State, shuffled
from games.rules.views import View, view_of


class Sitting:
    hand: Hand  # this and the state exist from the first deal on
    state: State

    def __init__(self, table: Table, seats: list[Seat]) -> None:
        self.table = table
        self.seats = seats
        self._changed: set[str] = set()
        self._stored_moves = 0
        self._in_lobby = table.public and table.stage == Stage.GATHERING

    @classmethod
    def load(cls, slug: str, *, lock: bool = False) -> Self:
        """Raises Table.DoesNotExist."""
        table = storage.table_named(slug, lock=lock)
        seats, hand = storage.seats_and_hand(table)
        sitting = cls(table, seats)
        if hand:
            sitting._take_up(hand)
        return sitting

    def _take_up(self, hand: Hand) -> None:
        self.hand = hand
        self.state = positions.state_of(hand)
        self._stored_moves = len(self.state.log)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((s for s in self.seats if player_id and s.player_id == player_id), None)

    def seat(self, number: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    @property
    def people(self) -> list[Seat]:
        """The seats that people are playing themselves."""
        return [seat for seat in self.seats if seat.played_by_person]

    @property
    def in_play(self) -> bool:
        return self.table.stage == Stage.PLAYING and not self.state.result

    def view(self, seat: int | None) -> View:
        return view_of(self.state, seat, tuple(self.hand.scores), self.table.target)

    def change(self, **fields: Any) -> None:
        """Notes a change that everyone at the table should see, and sets the table's fields."""
        if not self._changed:
            fields |= {"version": self.table.version + 1, "changed_at": timezone.now()}
        for name, value in fields.items():
            setattr(self.table, name, value)
        self._changed |= fields.keys()

    def change_seat(self, seat: Seat, **fields: Any) -> None:
        """Stores those of the seat's fields that differ."""
        if fields := {name: new for name, new in fields.items() if getattr(seat, name) != new}:
            for name, value in fields.items():
                setattr(seat, name, value)
            seat.save(update_fields=fields)
            self.change()

    def deal(self, deck: Cards = (), kind: Kind = Kind.SHUFFLED, **more: Any) -> None:
        table = self.table
        if table.stage != Stage.PLAYING:
            self.change(stage=Stage.PLAYING, results=[], ranked=True)
        ranked = kind == Kind.SHUFFLED and not table.live
        self.change(hand_number=table.hand_number + 1, ranked=table.ranked and ranked)
        for seat in self.seats:
            self.change_seat(seat, order="", ready=False)
        hand = table.hands.create(
            number=table.hand_number,
            kind=kind,
            leader=table.match.leader,
            deck=" ".join(deck or shuffled(table.rules, table.size)),
            scores=list(table.match.scores),
            ranked=ranked,
            **more,
        )
        hand.notations = []
        self._take_up(hand)
        self._cards_moved()
        self.restart_clock()
        self.let_bots_play()

    def play(self, move: moves.Move) -> None:
        """Makes the move for the seat whose turn it is, and lets the bots answer."""
        self._apply(move)
        self.let_bots_play()

    def let_bots_play(self, *, also_for: Seat | None = None) -> None:
        """Bots play on until a person is to move; `also_for` has its present turn played."""
        while also_for and self.in_play and self.state.to_move == also_for.number:
            self._apply(self._bot_move())
        while self.people and self.in_play and not self.seats[self.state.to_move].played_by_person:
            self._apply(self._bot_move())
        self._store_moves()

    def take_back(self) -> None:
        self.hand.moves.filter(number=self._stored_moves - 1).delete()
        self.hand.notations = [str(event.move) for event in self.state.log[:-1]]
        self._take_up(self.hand)
        self._cards_moved()

    def restart_clock(self) -> None:
        table = self.table
        running = table.clock and table.stage == Stage.PLAYING and self.people
        if running or table.deadline:
            deadline = timezone.now() + timedelta(seconds=table.clock) if running else None
            self.change(deadline=deadline)

    def _bot_move(self) -> moves.Move:
        return BOTS[self.table.bot].play(self.view(self.state.to_move))

    def _apply(self, move: moves.Move) -> None:
        mover = self.state.to_move
        self.state = self.state.apply(move)
        self._cards_moved()
        if self.state.result:
            self._finish()
        if self.state.result or self.state.to_move != mover:
            self.restart_clock()

    def _cards_moved(self) -> None:
        self.change()
        self.change(cards_version=self.table.version)

    def _store_moves(self) -> None:
        if new := [str(event.move) for event in self.state.log[self._stored_moves :]]:
            storage.add_moves(self.hand, self._stored_moves, new)
        self._stored_moves = len(self.state.log)

    def _finish(self) -> None:
        """Every ending comes through here."""
        hand, result = self.hand, self.state.result
        assert result
        self.change(results=[*self.table.results, [result.outcome, result.winner, result.points]])
        hand.outcome, hand.winner, hand.points = result.outcome, result.winner, result.points
        hand.finished_at = timezone.now()
        hand.ends_match = self.table.match.winner is not None
        hand.save(update_fields=["outcome", "winner", "points", "finished_at", "ends_match"])
        if hand.ends_match or hand.kind == Kind.LESSON:
            self.change(stage=Stage.FINISHED)
        hand_finished.send(Sitting, sitting=self)

    def save(self) -> None:
        if not self._changed:
            return
        table = self.table
        rows.update(table, self._changed)
        if table.live:
            notifications.table_changed(table.slug, table.version)
        if self._in_lobby or (table.public and "stage" in self._changed):
            notifications.lobby_changed()
        self._changed = set()


@contextmanager
def locked(slug: str) -> Iterator[Sitting]:
    """The table, held against every other request until its changes are committed."""
    with transaction.atomic():
        sitting = Sitting.load(slug, lock=True)
        yield sitting
        sitting.save()
