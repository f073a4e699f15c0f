"""Stored hands as records: who may open one, what it says, and whether it holds up."""

import json
from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser

from games.play.models import Hand, Seat
from games.players.models import User
from games.rules.errors import RulesError
from games.rules.records import referee


def why_closed(hand: Hand, *, played_it: bool, user: User | AnonymousUser) -> str:
    """Why a finished hand's deck and moves may not be seen, or "" if they may."""
    table = hand.table
    if hand.is_secret:
        reason = "Others are still playing this daily deal. It opens an hour after its day ends."
    elif table.live and not (table.public or hand.shared or played_it):
        reason = "This hand was played at a private table, and its players haven't shared it."
    else:
        return ""
    return "" if user.has_perm("play.view_hand") else reason


def stored_result(hand: Hand) -> dict[str, object]:
    if not hand.finished_at:
        return {"outcome": "unfinished"}
    return {"outcome": hand.outcome, "winner": hand.winner, "points": hand.points}


def record_line(hand: Hand, seats: Sequence[Seat]) -> str:
    extras = {
        "result": stored_result(hand),
        "names": [seat.name for seat in seats],
        "salt": hand.salt,
        "fingerprint": hand.fingerprint,
    }
    return json.dumps(hand.record().as_json() | extras) + "\n"


def refereed(hand: Hand) -> dict[str, object]:
    """The result that the deck and the moves give, whatever the columns say."""
    try:
        return referee(hand.record())
    except (RulesError, LookupError):
        return {"outcome": "invalid"}
