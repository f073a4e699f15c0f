"""What the API takes and gives. A field may be added, but none may change or go."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any, Generic, TypeVar

from ninja import Field, Schema
from pydantic import BaseModel, BeforeValidator, ConfigDict

from games.bots.roster import BOTS
from games.play.shuffles import MAX_CUT
from games.rules.moves import MAX_STEPS_LENGTH
from games.rules.options import OptionValue
from games.rules.rulesets import RULESETS
from leaderboard import boards

T = TypeVar("T")

AS_TYPED = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Game = StrEnum("Game", list(RULESETS))  # type: ignore[misc]
Opponent = StrEnum("Opponent", list(BOTS))  # type: ignore[misc]
BoardKind = StrEnum("BoardKind", list(boards.KINDS))  # type: ignore[misc]
Period = StrEnum("Period", list(boards.PERIODS))  # type: ignore[misc]
Id = Annotated[int, Field(ge=1, lt=2**53)]
Month = Annotated[str, Field(pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$", examples=["2027-03"])]


class Open(BaseModel):
    """Passes on fields beyond those listed, which a ninja Schema would drop."""

    model_config = ConfigDict(extra="allow")


class Problem(Schema):
    code: str = Field(description="For programs. It does not change with the language.")
    detail: str = Field(description="For people.")


def or_problem(schema: Any, status: int = 200) -> dict[Any, Any]:
    return {status: schema, frozenset({400, 401, 403, 404, 409, 422, 429, 503}): Problem}


class Page(Schema, Generic[T]):
    items: list[T]
    next: str | None = Field(description="The address of the following page.")


class Who(Schema):
    id: int
    name: str
    is_guest: bool
    is_bot: bool


class Standing(Schema):
    rank: int
    player: Who
    value: int
    reached_at: datetime


class GameTally(Schema):
    rules: str
    hands: int
    hands_won: int
    gins: int
    matches: int
    matches_won: int
    matches_left: int


class Rating(Schema):
    rules: str
    rating: int
    provisional: bool
    matches: int


class Profile(Who):
    joined_on: date
    games: list[GameTally]
    ratings: list[Rating]
    dailies_played: int
    dailies_won: int


class Day(Schema):
    date: date
    players: int
    top: int | None
    par: int | None = Field(description="Null while it is secret, or still being searched for.")


class OwnDay(Day):
    mark: str = Field(examples=["won", "lost", "practised", "missed"])
    points: int | None


class Record(Open):
    """A hand record, as `replay` reads it."""

    id: str
    format: int
    rules: str
    players: int
    leader: int
    deck: str
    moves: list[str]
    names: list[str]
    result: dict[str, Any]


class Promise(Schema):
    promise: str = Field(description="The SHA-256 of the secret that a new table will use.")
    token: str = Field(description="Send it with your cut. It deals once, within a week.")


class PlayedMatch(Schema):
    id: int
    kind: str
    rules: str
    seat: int
    names: list[str]
    sides: list[list[int]]
    totals: list[int]
    place: int | None
    ending: str = Field(description="Blank while it goes on.")
    started_at: datetime


class Event(Open):
    seat: int
    move: str
    drawn: str | None = Field(description="Null if another seat drew it in private.")
    turned_over: bool
    public: bool = Field(description="Whether every seat saw all of it.")


class SeatView(Open):
    """What `arena` gives a program. Each family of games adds fields of its own."""

    rules: str
    options: dict[str, OptionValue]
    seat: int | None = Field(description="Among those dealt in, as are all seats in a view.")
    hand: list[str]
    legal: list[str] = Field(description="Empty unless it is your move.")
    phase: str
    to_move: int
    pile: list[str] = Field(description="The oldest first.")
    stock_size: int
    hand_sizes: list[int]
    log: list[Event]
    scores: list[int]
    target: int


class Table(Schema):
    id: str
    version: int = Field(description="Send it back with a move, or to ask for the next hand.")
    stage: str = Field(examples=["gathering", "playing", "finished", "closed"])
    asks: str = Field(description="`move` or `next`, for you to post; or `wait`; or `nothing`.")
    rules: str
    seat: int
    names: list[str]
    sides: list[list[int]] = Field(description="The seats that win and lose together.")
    totals: list[int]
    deadline: datetime | None
    hand_id: str | None
    has_your_cut: bool = Field(description="Whether this hand was shuffled with your cut.")
    promise: str = Field(description="The SHA-256 of the secret for the next hand.")
    view: SeatView | None
    result: dict[str, Any] | None = Field(description="The hand's, once it is over.")
    winner: int | None = Field(description="The first seat of the side that won the match.")


class Challenge(Schema):
    id: str = Field(description="Its table's.")
    challenger: str
    rules: str
    options: dict[str, OptionValue]
    target: int
    clock: int = Field(description="Seconds a turn, or 0.")
    promise: str = Field(description="The SHA-256 of the secret for the first hand.")


class Cut(Schema):
    cut: str = Field("", max_length=MAX_CUT, description="Your part of the shuffle: any text.")


class NewMatch(Cut):
    """Whatever is left out takes the game's usual value."""

    model_config = ConfigDict(extra="forbid")

    rules: Annotated[Game, AS_TYPED]
    opponent: Annotated[Opponent, AS_TYPED] | None = None
    players: int | None = None
    target: int | None = None
    options: dict[str, OptionValue] = Field({}, description="House rules.", max_length=20)
    token: str = Field("", max_length=200, description="From `/promises`. A cut needs one.")
    request_id: str = Field(
        "", max_length=100, description="Repeated within 10 seconds, it gives the same table."
    )


class Seen(Schema):
    version: int = Field(description="The table's, as you last saw it.")


class NextHand(Seen, Cut):
    pass


class Move(Seen):
    move: str = Field(max_length=MAX_STEPS_LENGTH, examples=["draw stock", "discard KS"])
