"""Stored hands as records: who may open one, what it says, and whether it holds up."""

import json
from dataclasses import replace

from django.utils import translation

from games.play.models import Hand
from games.play.names import names_in
from games.play.reasons import TableReason
from games.play.visibility import Reader
from games.rules.errors import RulesError
from games.rules.records import referee


def why_secret(hand: Hand) -> TableReason:
    return TableReason.DUPLICATE_STILL_SECRET if hand.is_sealed else TableReason.DAILY_STILL_SECRET


def why_closed(hand: Hand, *, played_it: bool, reader: Reader) -> TableReason | None:
    """Why a finished hand's deck and moves may not be seen, if they may not."""
    table = hand.match.table
    if hand.is_secret:
        reason = why_secret(hand)
    elif table.live and not (table.public or hand.shared or played_it):
        reason = TableReason.PRIVATE_HAND
    else:
        return None
    return None if reader.moderates else reason


def stored_result(hand: Hand) -> dict[str, object]:
    if not hand.finished_at:
        return {"outcome": "unfinished"}
    scores = {"scores": hand.of_dealt_in(hand.seat_points)} if hand.seat_points else {}
    winner = hand.hand_seat(hand.winner) if hand.sitting_out else hand.winner
    return {"outcome": hand.outcome, "winner": winner, "points": hand.points, **scores}


def record_json(hand: Hand, reader: Reader) -> dict[str, object]:
    with translation.override("en"):  # a record is the same in every language
        names = names_in(hand.match, reader)
    extras = {
        "result": stored_result(hand),
        "names": hand.of_dealt_in(names),
        "salt": hand.salt,
        "fingerprint": hand.fingerprint,
        "id": hand.slug,
        "finished_at": hand.finished_at and hand.finished_at.isoformat(timespec="seconds"),
    }
    shuffle = {"shuffle": found.as_json()} if (found := hand.revealed_shuffle) else {}
    return hand.record().as_json() | extras | shuffle


def record_line(hand: Hand, reader: Reader) -> str:
    return json.dumps(record_json(hand, reader)) + "\n"


def refereed(hand: Hand) -> dict[str, object]:
    """The result that the deck and the moves give, whatever the columns say."""
    try:
        return referee(replace(hand.record(), shuffle=hand.revealed_shuffle))
    except (RulesError, LookupError):
        return {"outcome": "invalid"}
