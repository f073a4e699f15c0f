"""What a seated player does with the cards. Each takes a locked sitting, and may refuse."""

from games.play import lesson
from games.play.models import Kind, Seat, Stage
from games.play.sitting import Sitting
from games.players.refusals import Refusal
from games.rules.moves import Action, parse_move


def check_current(sitting: Sitting, version: int | None) -> None:
    table = sitting.table
    if table.stage == Stage.CLOSED:
        raise Refusal("This table has closed.")
    if version is None or not table.cards_version <= version <= table.version:
        raise Refusal("The table had already moved on, so here it is as it stands.")
    if table.stage == Stage.GATHERING:
        raise Refusal("The cards haven't been dealt yet.")


def _check_turn(sitting: Sitting, seat: Seat, version: int | None) -> None:
    check_current(sitting, version)
    if sitting.state.result:
        raise Refusal("The hand is over.")
    if seat.away:
        raise Refusal("A bot is keeping your seat. Take it back first.")
    if sitting.state.to_move != seat.number:
        raise Refusal("It isn't your turn.")


def move(sitting: Sitting, seat: Seat, version: int | None, notation: str) -> None:
    """The one way that a person moves. Raises Refusal or RulesError, and then changes nothing."""
    _check_turn(sitting, seat, version)
    wanted = parse_move(notation)
    if sitting.hand.kind == Kind.LESSON:
        lesson.check(sitting.state.log, wanted)
    sitting.play(wanted)
    sitting.change_seat(seat, timeouts=0)


def take_back(sitting: Sitting, seat: Seat, version: int | None) -> None:
    _check_turn(sitting, seat, version)
    log = sitting.state.log
    if not log or log[-1].move.action not in (Action.MELD, Action.LAYOFF):
        raise Refusal("Only this turn's melds and lay-offs can be taken back.")
    sitting.take_back()


def allows_hints(sitting: Sitting) -> bool:
    return not sitting.table.live and sitting.hand.kind in (Kind.SHUFFLED, Kind.PRACTICE)


def pay_for_hint(sitting: Sitting, seat: Seat, version: int | None) -> None:
    _check_turn(sitting, seat, version)
    if not allows_hints(sitting):
        raise Refusal("There are no hints in a ranked Daily, in the lesson or against people.")
    if sitting.hand.ranked:
        sitting.hand.ranked = False
        sitting.hand.save(update_fields=["ranked"])
        sitting.change(ranked=False)


def get_ready(sitting: Sitting, seat: Seat, version: int | None) -> None:
    """Asks for the next hand, or after a match for another."""
    check_current(sitting, version)
    if sitting.in_play:
        raise Refusal("This hand isn't over yet.")
    sitting.change_seat(seat, ready=True, away=False, timeouts=0)
    deal_if_ready(sitting)


def deal_if_ready(sitting: Sitting) -> None:
    if sitting.people and all(seat.ready for seat in sitting.people):
        sitting.deal()
