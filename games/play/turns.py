"""What a seated player does with their cards. Each action refuses before it changes anything."""

import logging

from games.bots import review
from games.bots.families import bot_family_of
from games.play import hands, ordering
from games.play.models import Seat
from games.play.reasons import TableReason
from games.play.table_state import TableState
from games.play.versions import check_cards
from games.players.refusals import Refusal
from games.rules.cards import cards

logger = logging.getLogger(__name__)


def check_turn(table_state: TableState, seat: Seat, version: int | None) -> None:
    check_cards(table_state, version)
    if not table_state.in_play:
        raise Refusal(TableReason.HAND_OVER)
    if table_state.match.paused_at:
        raise Refusal(TableReason.PAUSED)
    if seat.away:
        raise Refusal(TableReason.SEAT_KEPT)
    if table_state.mover is not seat:
        raise Refusal(TableReason.NOT_YOUR_TURN)


def move(table_state: TableState, seat: Seat, version: int | None, notation: str) -> None:
    check_turn(table_state, seat, version)
    wanted = table_state.cards.completed(table_state.match.rules.parse_move(notation))
    guided = table_state.hand.policy.guided
    if guided and not bot_family_of(table_state.match.rules).lesson.step(
        table_state.cards.log
    ).is_met_by(wanted):
        raise Refusal(TableReason.NOT_IN_LESSON)
    hands.play(table_state, wanted)
    table_state.change(seat, timeouts=0, dismissed=False)


def take_back(table_state: TableState, seat: Seat, version: int | None) -> None:
    check_turn(table_state, seat, version)
    if table_state.forbids_signals:
        raise Refusal(TableReason.NO_SIGNALS)
    if not table_state.cards.can_take_back:
        raise Refusal(TableReason.NOTHING_TO_TAKE_BACK)
    hands.take_back(table_state)


def take_hint(table_state: TableState, seat: Seat, version: int | None) -> None:
    """The hint stays on the seat until it moves. It takes the hand and the match off the boards."""
    check_turn(table_state, seat, version)
    if not table_state.hand.policy.hints:
        raise Refusal(TableReason.NO_HINTS)
    try:
        hint = review.hint(table_state.view(seat.number))
        stored = {"move": str(hint.move), "claim": hint.claim.as_json()}
    except Exception:  # a hint that fails must cost nothing
        logger.exception("The hint failed in hand %s", table_state.hand.pk)
        raise Refusal(TableReason.HINT_FAILED) from None
    table_state.change(seat, hint=stored, staged=str(hint.move) if hint.move.then else "")
    table_state.change(table_state.hand, ranked=False)
    table_state.change(table_state.match, ranked=False)


def arrange(table_state: TableState, seat: Seat, order: str) -> None:
    """Nobody else sees a hand's order, so the table's version stays as it is."""
    held = table_state.held_by(seat) if table_state.in_play else ()
    seat.order = ordering.kept_up(order, held)
    seat.save(update_fields=["order"])


def group(table_state: TableState, seat: Seat, order: str, chosen: str) -> None:
    """The chosen cards leave their places in the order, and go first as a group."""
    if not cards(chosen):
        raise Refusal(TableReason.NOTHING_TO_GROUP)
    arrange(table_state, seat, f"{chosen} {ordering.BAR} {order}")
