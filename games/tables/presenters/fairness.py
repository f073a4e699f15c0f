"""What a page shows of the shuffle, and what it hands to the browser's check."""

import json
from dataclasses import dataclass

from games.play.models import Hand, Seat
from games.play.table_state import TableState
from games.rules.deals import Shuffle, sha256
from games.rules.seats import MatchSeat
from games.rules.unseen import places_dealt


@dataclass(frozen=True)
class NextDeal:
    key: str  # under which a browser keeps its cut
    promise: str
    is_cut: bool  # by the reader


@dataclass(frozen=True, kw_only=True)
class DealProof:
    key: str
    promise: str  # blank for a fixed deck
    is_cut: bool
    is_missed: bool  # It was shuffled without the cut of the reader, who sits in it.
    most_cuts: int
    is_paired: bool  # The reader cut before there was a table.
    dealt_from: str  # the places in the deck of the cards that the reader holds, until they move
    shuffle: Shuffle | None  # once the reader may see it

    @property
    def shuffle_json(self) -> str:
        return json.dumps(self.shuffle.as_json()) if self.shuffle else ""


def _key(table_slug: str, number: int) -> str:
    return f"{table_slug} {number}"


def next_deal(table_state: TableState, seat: Seat | None) -> NextDeal:
    table, match = table_state.table, table_state.match
    if match.started_at:
        dealt = table_state.hand.number
    else:
        dealt = Hand.objects.filter(match__table=table).count()
    return NextDeal(_key(table.slug, dealt + 1), sha256(table.secret), bool(seat and seat.cut))


def _dealt_from(table_state: TableState, seat: MatchSeat) -> str:
    cards, own = table_state.cards, table_state.hand.hand_seat(seat)
    if own is None or any(event.seat == own for event in cards.log):
        return ""
    if table_state.seats[seat].staged:  # The hand on show is not the one that was dealt.
        return ""
    return " ".join(map(str, places_dealt(table_state.hand.record())[0][own]))


def proof_of(
    hand: Hand, seat: MatchSeat | None, *, is_open: bool, playing: TableState | None = None
) -> DealProof:
    stored = hand.shuffle or {}
    promise = stored["promises"][seat] if stored and seat is not None else ""
    is_paired, cutters = hand.policy.strict and hand.number == 1, 1
    if hand.match.table.live:
        cutters = sum(map(bool, stored.get("promises", ())))
    return DealProof(
        key=_key(hand.match.table.slug, hand.number),
        promise=promise or (sha256(stored["secret"]) if stored else ""),
        is_cut=bool(promise),
        is_missed=bool(stored) and seat is not None and not promise,
        most_cuts=2 * cutters - 1 if is_paired else cutters,
        is_paired=is_paired,
        dealt_from=_dealt_from(playing, seat) if playing and seat is not None and promise else "",
        shuffle=hand.revealed_shuffle if is_open else None,
    )
