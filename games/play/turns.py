"""What a seated player does with their cards. Each action refuses before it changes anything."""

import logging

from games.bots import review
from games.bots.lessons import lesson_for
from games.play import hands, ordering
from games.play.models import Seat
from games.play.reasons import Why
from games.play.table_state import TableState
from games.play.versions import check_cards
from games.players.refusals import Refusal
from games.rules.cards import cards
from games.rules.moves import parse_move

logger = logging.getLogger(__name__)


def _check_turn(now: TableState, seat: Seat, version: int | None) -> None:
    check_cards(now, version)
    if not now.in_play:
        raise Refusal(Why.HAND_OVER)
    if seat.away:
        raise Refusal(Why.SEAT_KEPT)
    if now.mover is not seat:
        raise Refusal(Why.NOT_YOUR_TURN)


def move(now: TableState, seat: Seat, version: int | None, notation: str) -> None:
    _check_turn(now, seat, version)
    wanted = now.cards.completed(parse_move(notation))
    guided = now.hand.policy.guided
    if guided and not lesson_for(now.match.rules).step(now.cards.log).is_met_by(wanted):
        raise Refusal(Why.NOT_IN_LESSON)
    hands.play(now, wanted)
    now.change(seat, timeouts=0, dismissed=False)


def take_back(now: TableState, seat: Seat, version: int | None) -> None:
    _check_turn(now, seat, version)
    if not now.cards.can_take_back:
        raise Refusal(Why.NOTHING_TO_TAKE_BACK)
    hands.take_back(now)


def take_hint(now: TableState, seat: Seat, version: int | None) -> None:
    """The hint stays on the seat until it moves. It takes the hand and the match off the boards."""
    _check_turn(now, seat, version)
    if not now.hand.policy.hints:
        raise Refusal(Why.NO_HINTS)
    try:
        hint = review.hint(now.view(seat.number))
        stored = {"move": str(hint.move), "claim": hint.claim and hint.claim.as_json()}
    except Exception:  # a hint that fails must cost nothing
        logger.exception("The hint failed in hand %s", now.hand.pk)
        raise Refusal(Why.HINT_FAILED) from None
    now.change(seat, hint=stored)
    now.change(now.hand, ranked=False)
    now.change(now.match, ranked=False)


def arrange(now: TableState, seat: Seat, order: str) -> None:
    """Nobody else sees a hand's order, so the table's version stays as it is."""
    held = now.held_by(seat) if now.in_play else ()
    seat.order = ordering.kept_up(order, held)
    seat.save(update_fields=["order"])


def group(now: TableState, seat: Seat, order: str, chosen: str) -> None:
    """The chosen cards leave their places in the order, and go first as a group."""
    if not cards(chosen):
        raise Refusal(Why.NOTHING_TO_GROUP)
    arrange(now, seat, f"{chosen} {ordering.BAR} {order}")
