"""Opening tables, and who sits at them."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import get_random_string

from games.play import turns
from games.play.models import Seat, Stage, Table
from games.play.sitting import Sitting
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal

MAX_LIVE_TABLES = 10
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread as another
CODE_LENGTH = 6


def unfinished_tables(player: Player) -> QuerySet[Table]:
    open_now = Table.objects.filter(stage__in=[Stage.GATHERING, Stage.PLAYING])
    return open_now.filter(seats__player=player).order_by("-changed_at")


def open_live_tables() -> QuerySet[Table]:
    return Table.objects.exclude(code="")


@transaction.atomic
def play_computer(
    player: Player, rules_id: str, bot: str, size: int = 2, target: int = 100, **hand: Any
) -> Sitting:
    """Seats the player against bots and deals. `hand` goes to `Sitting.deal`."""
    limits.spend("tables", player.pk)
    table = Table.objects.create(rules_id=rules_id, bot=bot, size=size, target=target)
    bots = (Seat(table=table, number=number, is_bot=True) for number in range(1, size))
    seats = Seat.objects.bulk_create([Seat(table=table, number=0, player=player), *bots])
    sitting = Sitting(table, seats)
    sitting.deal(**hand)
    sitting.save()
    return sitting


@transaction.atomic
def host_table(player: Player, **choices: Any) -> Sitting:
    limits.spend("tables", player.pk)
    while Table.objects.filter(code=(code := get_random_string(CODE_LENGTH, CODE_LETTERS))):
        pass
    table = Table.objects.create(live=True, stage=Stage.GATHERING, code=code, **choices)
    sitting = Sitting(table, [])
    sit(sitting, player)
    sitting.save()
    return sitting


def _check_room_for(player: Player) -> None:
    seats = player.seats.filter(away=False, table__in=open_live_tables())
    if seats.count() >= MAX_LIVE_TABLES:
        raise Refusal(
            f"You can sit at {MAX_LIVE_TABLES} live tables at once. Leave one first.", 429
        )


def _free_number(sitting: Sitting) -> int:
    if sitting.table.stage != Stage.GATHERING:
        raise Refusal("This game has begun, but you are welcome to watch.")
    for number in range(sitting.table.size):
        if not sitting.seat(number):
            return number
    raise Refusal("The last seat has just been taken, but you are welcome to watch.")


def _add_seat(sitting: Sitting, **who: Any) -> None:
    seat = sitting.table.seats.create(number=_free_number(sitting), **who)
    sitting.seats = sorted([*sitting.seats, seat], key=lambda seat: seat.number)
    sitting.change()


def sit(sitting: Sitting, player: Player) -> None:
    """Takes a free seat, or the player's own back from the bot that kept it."""
    if sitting.table.stage == Stage.CLOSED:
        raise Refusal("This table has closed.")
    seat = sitting.seat_of(player.pk)
    if seat and not seat.away:
        return
    if player.pk in sitting.table.barred:
        raise Refusal("The host has removed you from this table.")
    _check_room_for(player)
    if not seat:
        _add_seat(sitting, player=player, connected=True)
        return
    sitting.change_seat(seat, away=False, timeouts=0, connected=True)
    _keep_a_host(sitting)
    if not sitting.table.deadline:
        sitting.restart_clock()
    sitting.let_bots_play()


def _check_host(sitting: Sitting, seat: Seat) -> None:
    if sitting.table.stage != Stage.GATHERING:
        raise Refusal("The game has already begun.")
    if seat.number != sitting.table.host:
        raise Refusal("Only the host can do that.")


def add_bot(sitting: Sitting, host: Seat) -> None:
    _check_host(sitting, host)
    _add_seat(sitting, is_bot=True)


def remove(sitting: Sitting, host: Seat, number: int | None) -> None:
    _check_host(sitting, host)
    seat = None if number is None else sitting.seat(number)
    if not seat or seat is host:
        raise Refusal("There is nobody to remove from that seat.")
    if seat.player_id:
        sitting.change(barred=[*sitting.table.barred, seat.player_id])
    leave(sitting, seat)


def start(sitting: Sitting, host: Seat) -> None:
    """Fills the empty seats with bots, and deals."""
    _check_host(sitting, host)
    while len(sitting.seats) < sitting.table.size:
        _add_seat(sitting, is_bot=True)
    sitting.deal()


def leave(sitting: Sitting, seat: Seat) -> None:
    table = sitting.table
    if table.stage == Stage.CLOSED:
        return
    if not table.live:
        close(sitting)
    elif table.stage == Stage.GATHERING:
        sitting.seats.remove(seat)
        seat.delete()
        sitting.change()
        _keep_a_host(sitting)
        if not sitting.people:
            close(sitting)
    else:
        hand_to_bot(sitting, seat)


def hand_to_bot(sitting: Sitting, seat: Seat) -> None:
    sitting.change_seat(seat, away=True, ready=False)
    _keep_a_host(sitting)
    if not sitting.people:
        sitting.restart_clock()  # which stops it: the table is paused
    elif sitting.in_play:
        sitting.let_bots_play()
    else:
        turns.deal_if_ready(sitting)


def _keep_a_host(sitting: Sitting) -> None:
    people = sitting.people
    if people and sitting.table.host not in [seat.number for seat in people]:
        sitting.change(host=max(people, key=lambda seat: seat.connected).number)


def close(sitting: Sitting) -> None:
    sitting.change(stage=Stage.CLOSED, deadline=None, code="")
