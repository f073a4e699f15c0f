"""A table as loaded for one request: its seats, its match and hand, and what is yet to be saved."""

from collections import defaultdict
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Any, Self

from django.db.models import Model
from django.utils import timezone

from games.play.models import Hand, Match, Move, Participant, Seat, Table
from games.rules.cards import Cards
from games.rules.match import MatchState
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat, MatchSeat
from games.rules.state import HandState

# Built once, as every request to a table asks it.
_LATEST_HANDS = (
    Hand.objects.filter(match__current=True)
    .with_moves()
    .select_related("match")
    .order_by("-number")
)


class Stage(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"  # the match is over, and another may follow
    CLOSED = "closed"


class TableState:
    hand: Hand  # from the match's first deal on

    def __init__(self, table: Table, match: Match, seats: list[Seat]) -> None:
        self.table, self.match, self.seats = table, match, seats
        self.stage_at_load = self.stage
        self.turn_began = False
        self.has_told_of_turn = False  # One message is enough for a match's start and first turn.
        self.finished_hands: list[Hand] = []
        self.ended_matches: list[tuple[Match, list[Participant]]] = []
        self.new_moves: list[Move] = []
        self.promised: dict[int, str] = {}  # By seat, the secrets that paired players came with.
        self.unsaved: dict[Model, set[str]] = defaultdict(set)

    @classmethod
    def load(cls, table: Table) -> Self:
        """Apart from the table's own query: one that waits for a lock joins rows as they were."""
        hands = _LATEST_HANDS.filter(match__table=table)
        hand = next(iter(hands[:1]), None)
        match = hand.match if hand else table.matches.get(current=True)
        match.table = table
        seats = table.seats.select_related("player").order_by()  # Django compiles an order slowly
        table_state = cls(table, match, sorted(seats, key=attrgetter("number")))
        if hand:
            table_state.hand = hand
        return table_state

    @property
    def is_whole(self) -> bool:
        """False where a reader with no lock met a deal or a change of seats halfway."""
        dealt = hasattr(self, "hand") and len(self.seats) == self.match.size
        return dealt or not self.match.started_at

    @property
    def stage(self) -> Stage:
        if self.table.closed:
            return Stage.CLOSED
        if self.match.ending:
            return Stage.FINISHED
        return Stage.PLAYING if self.match.started_at else Stage.GATHERING

    @property
    def in_play(self) -> bool:
        return self.stage is Stage.PLAYING and not self.hand.finished_at

    @property
    def forbids_signals(self) -> bool:
        """In rated play, partners may tell each other nothing during a hand."""
        match = self.match
        return match.policy.rated and self.in_play and match.rules.has_partners(match.size)

    @cached_property
    def cards(self) -> HandState:
        """Hidden cards and all. Pages and bots get a `view` instead."""
        return self.hand.record().final_state()

    def view(self, seat: MatchSeat | None) -> SeatView:
        return self.view_of(self.cards, self.hand.hand_seat(seat))

    def view_of(self, cards: HandState, hand_seat: HandSeat | None) -> SeatView:
        scores = tuple(self.hand.of_dealt_in(self.hand.scores))
        return view_of(cards, hand_seat, scores, self.match.target, self.hand.hands_left)

    @property
    def dealt_in(self) -> list[Seat]:
        """In the order that the hand's state and views number them."""
        return self.hand.of_dealt_in(self.seats) if self.hand.sitting_out else self.seats

    @property
    def mover(self) -> Seat:
        return self.dealt_in[self.cards.to_move]

    def held_by(self, seat: Seat) -> Cards:
        place = self.hand.hand_seat(seat.number)
        return () if place is None else self.cards.hands[place]

    @cached_property
    def hands(self) -> list[Hand]:
        """The match's, in order."""
        if not self.match.started_at:
            return []
        return [*self.match.hands.filter(number__lt=self.hand.number).order_by("number"), self.hand]

    @property
    def tally(self) -> MatchState:
        results = tuple(result for hand in self.hands if (result := hand.result))
        return MatchState(self.match.rules, self.match.size, self.match.target, results)

    @cached_property
    def participants(self) -> list[Participant]:
        return list(self.match.participants.all())

    @property
    def people(self) -> list[Seat]:
        """The seats that people are playing themselves."""
        return [seat for seat in self.seats if seat.played_by_person]

    @property
    def player_ids(self) -> list[int]:
        return [seat.player_id for seat in self.seats if seat.player_id]

    @property
    def people_still_in(self) -> list[Seat]:
        """Those of `people` who will be dealt the next hand."""
        still_in = self.tally.dealt_in
        return [seat for seat in self.people if seat.number in still_in]

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((s for s in self.seats if player_id and s.player_id == player_id), None)

    def seat(self, number: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def change(self, row: Model, **fields: Any) -> None:
        """Sets those of the fields that differ, as news for everyone at the table."""
        for name, value in fields.items():
            if getattr(row, name) != value:
                setattr(row, name, value)
                self.unsaved[row].add(name)
                self.note_news()

    def note_news(self) -> None:
        """Raises the version, once however much changes."""
        if "version" not in self.unsaved[self.table]:
            self.table.version += 1
            self.table.changed_at = timezone.now()
            self.unsaved[self.table] |= {"version", "changed_at"}

    def note_cards_moved(self) -> None:
        self.note_news()
        self.change(self.table, cards_version=self.table.version)

    def save_row(self, row: Model) -> None:
        row.save(update_fields=self.unsaved.pop(row, ()))

    def save(self) -> None:
        Move.objects.bulk_create(self.new_moves)
        self.new_moves = []
        for row in list(self.unsaved):
            self.save_row(row)
