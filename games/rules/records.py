"""The hand record: reading it, writing it and refereeing it."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from games.rules.cards import Cards, cards
from games.rules.deals import Shuffle
from games.rules.errors import IllegalMove, Malformed, quoted
from games.rules.moves import Move
from games.rules.rulesets import RULESETS
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat
from games.rules.state import HandState
from games.rules.variant import Variant

FORMAT = 1
FORMAT_WITH_OPTIONS = 2  # so that an older reader refuses house rules instead of misjudging them
MAX_LINE_LENGTH = 65_536
MAX_SCORE = 1_000_000


@dataclass(frozen=True, slots=True)
class Record:
    rules: Variant
    players: int
    leader: int
    deck: Cards
    moves: tuple[Move, ...] = ()
    scores: tuple[int, ...] = ()  # the match before this hand
    target: int = 100
    hands_left: int | None = None  # this one included, in a match of a fixed length
    shuffle: Shuffle | None = None  # as a file gave it. Only `referee` reads it.

    def view(self, state: HandState, seat: HandSeat | None) -> SeatView:
        return view_of(state, seat, self.scores, self.target, self.hands_left)

    def states(self) -> Iterator[HandState]:
        """The deal, then the state after each move. Raises IllegalMove at the first such."""
        state = self.rules.deal(self.deck, self.players, self.leader)
        yield state
        for move in self.moves:
            state = state.apply(move)
            yield state

    def final_state(self) -> HandState:
        *_, state = self.states()
        return state

    def as_json(self) -> dict[str, object]:
        match_so_far = {"scores": list(self.scores), "target": self.target} if self.scores else {}
        if self.hands_left:
            match_so_far["hands_left"] = self.hands_left
        options = self.rules.house_options
        return {
            "format": max(self.rules.record_format, FORMAT_WITH_OPTIONS if options else FORMAT),
            "rules": self.rules.id,
            **({"options": options} if options else {}),
            "players": self.players,
            **self.rules.hand_terms,
            "leader": self.leader,
            "deck": " ".join(self.deck),
            "moves": [str(move) for move in self.moves],
            **match_so_far,
        }


def referee(record: Record) -> dict[str, object]:
    """The record's result, as `replay` prints it. Raises Malformed for a false shuffle."""
    if record.shuffle and record.shuffle.deck(record.rules, record.players) != record.deck:
        raise Malformed("The deck is not the one that its shuffle's secret and cuts give.")
    state = record.rules.deal(record.deck, record.players, record.leader)
    for index, move in enumerate(record.moves):
        try:
            state = state.apply(move)
        except IllegalMove as error:
            return {"outcome": "illegal", "move": index, "reason": str(error)}
    return state.result.as_json() if state.result else {"outcome": "unfinished"}


def read_records(file: TextIO) -> Iterator[tuple[int, Record | Malformed]]:
    """Each line that is not blank, by number: its record, or why it is none."""
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), ""), 1):
        if len(line.rstrip("\n")) > MAX_LINE_LENGTH:
            yield number, Malformed(f"A record is at most {MAX_LINE_LENGTH:,} characters long.")
            while line and not line.endswith("\n"):
                line = file.readline(MAX_LINE_LENGTH)
        # Files that were joined together keep their byte-order marks.
        elif text := line.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}").strip():
            try:
                yield number, parse_record(text)
            except Malformed as error:
                yield number, error


def parse_record(line: str) -> Record:
    if "\0" in line:
        raise Malformed("This is not UTF-8 text. Save the file as UTF-8.")
    try:
        data = json.loads(line)
    except json.JSONDecodeError as error:
        raise Malformed(
            f"This is not one JSON object on one line: {error.msg} (column {error.colno})."
        ) from None
    except (ValueError, RecursionError):
        raise Malformed("This JSON is nested too deeply or holds too long a number.") from None
    if not isinstance(data, dict):
        raise Malformed("A record is a JSON object.")
    latest = max(FORMAT_WITH_OPTIONS, *(each.record_format for each in RULESETS.values()))
    if not FORMAT <= _field(data, "format", int) <= latest:
        raise Malformed(f"Format {quoted(data['format'])} is unknown; this reads 1 to {latest}.")
    rules = RULESETS.get(_field(data, "rules", str).strip().lower())
    if rules is None:
        raise Malformed(f"The rules {quoted(data['rules'])} are none of {', '.join(RULESETS)}.")
    rules = _with_house_rules(rules, data)
    players, leader = _field(data, "players", int), _field(data, "leader", int)
    if players not in rules.table_sizes:
        raise Malformed(f"{rules.name} is not played by {quoted(players)} players.")
    if not 0 <= leader < players:
        raise Malformed(f"The leader is a seat from 0 to {players - 1}.")
    rules = rules.with_hand_terms(data, players)
    deck = _deck(_field(data, "deck", str), rules.all_cards(players))
    moves = tuple(
        _move(rules, index, text) for index, text in enumerate(_field(data, "moves", list))
    )
    match_so_far = _match_so_far(data, rules, players)
    return Record(rules, players, leader, deck, moves, *match_so_far, _shuffle(data))


def _shuffle(data: dict[str, Any]) -> Shuffle | None:
    match data.get("shuffle"):
        case {"secret": str(secret), "cuts": list(cuts)} if all(type(c) is str for c in cuts):
            return Shuffle(secret, tuple(cuts))
        case dict():
            raise Malformed('"shuffle" has a "secret", which is text, and a list of "cuts".')
    return None


def _with_house_rules(rules: Variant, data: dict[str, Any]) -> Variant:
    own_format = rules.record_format > FORMAT_WITH_OPTIONS
    if (own_format or data["format"] > FORMAT_WITH_OPTIONS) and data[
        "format"
    ] != rules.record_format:
        raise Malformed(f'A record of {rules.name} has "format": {rules.record_format}.')
    if own_format and "options" not in data:
        return rules
    if data["format"] == FORMAT:
        if isinstance(data.get("options"), dict) and data["options"]:
            raise Malformed('A record with "options" has "format": 2.')
        return rules
    options = _field(data, "options", dict)
    for name, value in options.items():
        if rules.option(name).match_choice:
            raise Malformed(f"{quoted(name)} belongs to the match, and is no house rule.")
        if value is None:
            raise Malformed(f"For the usual {quoted(name)}, leave it out.")
    return rules.with_options(options)


def _field(data: dict[str, Any], key: str, kind: type) -> Any:
    if key not in data:
        raise Malformed(f'The record has no "{key}".')
    if type(data[key]) is not kind:
        wanted = {int: "a whole number", str: "text", list: "a list", dict: "an object"}[kind]
        raise Malformed(f'"{key}" must be {wanted}.')
    return data[key]


def _deck(text: str, all_cards: Cards) -> Cards:
    deck = cards(text)
    whole = Counter(all_cards)
    faults = {"missing": whole - Counter(deck), "too many of": Counter(deck) - whole}
    if found := [
        f"{fault} {' '.join(list(these)[:5])}" for fault, these in faults.items() if these
    ]:
        raise Malformed(
            f"The deck needs {len(all_cards)} cards and has {len(deck)}: {'; '.join(found)}."
        )
    return deck


def _move(rules: Variant, index: int, text: object) -> Move:
    if not isinstance(text, str):
        raise Malformed(f"Move {index} must be text.")
    try:
        return rules.parse_move(text)
    except Malformed as error:
        raise Malformed(f"Move {index}: {error}") from None


def _match_so_far(
    data: dict[str, Any], rules: Variant, players: int
) -> tuple[tuple[int, ...], int, int | None]:
    """The optional keys only inform bots, so ones of another shape are passed over."""

    def is_score(value: object) -> bool:
        lowest = -MAX_SCORE if rules.scores_every_seat else 0
        return type(value) is int and lowest <= value <= MAX_SCORE

    def positive(key: str) -> int | None:
        return data[key] if is_score(data.get(key)) and data[key] > 0 else None

    scores = data.get("scores")
    known = isinstance(scores, list) and len(scores) == players and all(map(is_score, scores))
    target = positive("target") or rules.targets[0]
    return tuple(data["scores"]) if known else (), target, positive("hands_left")
