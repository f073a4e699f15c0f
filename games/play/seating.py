"""Who sits at a table: arriving, leaving, coming back, and the host's say in it."""

from typing import Any

from django.db.models import QuerySet
from django.utils.crypto import get_random_string

from games.play import endings
from games.play.models import Presence, Seat, Showing, Table
from games.play.reasons import Why
from games.play.table_state import Stage, TableState
from games.play.versions import once
from games.players.models import Player
from games.players.refusals import Refusal

MAX_LIVE_TABLES = 10
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread as another
CODE_LENGTH = 6


def open_live_tables() -> QuerySet[Table]:
    return Table.objects.exclude(code="")


def free_code() -> str:
    while Table.objects.filter(code=(code := get_random_string(CODE_LENGTH, CODE_LETTERS))):
        pass
    return code


def _check_room_for(player_id: int | None) -> None:
    seats = Seat.objects.filter(player=player_id, away=False, table__in=open_live_tables())
    if seats.count() >= MAX_LIVE_TABLES:
        raise Refusal(Why.TOO_MANY_TABLES, 429, most=MAX_LIVE_TABLES)


def _add_seat(now: TableState, **who: Any) -> None:
    if now.stage is not Stage.GATHERING:
        raise Refusal(Why.BEGUN)
    free = [number for number in range(now.match.size) if not now.seat(number)]
    if not free:
        raise Refusal(Why.FULL)
    now.note_news()
    seat = now.table.seats.create(number=free[0], taken_version=now.table.version, **who)
    now.seats = sorted([*now.seats, seat], key=lambda seat: seat.number)


def fill_with_bots(now: TableState) -> None:
    while len(now.seats) < now.match.size:
        _add_seat(now, is_bot=True)


def was_removed(table: Table, player_id: int | None) -> bool:
    return player_id is not None and table.removals.filter(player=player_id).exists()


def sit(now: TableState, player: Player) -> None:
    """Takes a free seat, or the player's own back."""
    if seat := now.seat_of(player.pk):
        if seat.away:
            come_back(now, seat)
        return
    if now.table.live:
        if was_removed(now.table, player.pk):
            raise Refusal(Why.REMOVED)
        _check_room_for(player.pk)
    _add_seat(now, player=player)


def has_resigned(now: TableState, seat: Seat) -> bool:
    """From the match that is still being played."""
    playing = seat.away and now.stage is Stage.PLAYING
    return playing and now.participants[seat.number].showing == Showing.RESIGNED


def come_back(now: TableState, seat: Seat) -> None:
    if has_resigned(now, seat):
        raise Refusal(Why.RESIGNED)
    _check_room_for(seat.player_id)
    now.change(seat, away=False, dismissed=False, timeouts=0)
    if now.stage is Stage.PLAYING and now.participants[seat.number].showing == Showing.LEFT:
        now.change(now.participants[seat.number], showing="")
    _keep_a_host(now)


def leave(now: TableState, seat: Seat) -> None:
    """During a match a bot keeps the seat. A table that has nothing to wait for closes."""
    if now.stage is Stage.CLOSED or seat.away:
        return
    if now.stage is Stage.GATHERING:
        vacate(now, seat)
    else:
        now.change(seat, away=True, ready=False)
        _keep_a_host(now)
    if not now.people and not (now.table.live and now.stage is Stage.PLAYING):
        endings.close_table(now)
    elif now.people and now.stage is Stage.PLAYING:
        participant = now.participants[seat.number]
        now.change(participant, showing=participant.showing or Showing.LEFT)


def dismiss(now: TableState, seat: Seat) -> None:
    """Leaves, with no wish to be reminded of the table."""
    now.change(seat, dismissed=True)
    leave(now, seat)


def vacate(now: TableState, seat: Seat) -> None:
    now.seats.remove(seat)
    now.unsaved.pop(seat, None)
    seat.delete()
    now.note_news()
    _keep_a_host(now)


def missing(now: TableState) -> list[Seat]:
    """The people who have left the table, or been gone from it a while."""
    seats = (seat for seat in now.seats if not seat.is_bot)
    return [seat for seat in seats if not seat.played_by_person or seat.presence == Presence.GONE]


def stand_in(now: TableState, seat: Seat, version: int | None, number: int | None) -> None:
    """Has a bot keep a vanished player's seat, so that a table with no clock can go on."""
    with once(now, seat, version):
        gone = now.seat(number)
        if not (gone and gone.played_by_person and gone.presence == Presence.GONE):
            raise Refusal(Why.NOT_GONE)
        leave(now, gone)


def _keep_a_host(now: TableState) -> None:
    if now.people and now.table.host not in [seat.number for seat in now.people]:
        now.change(now.table, host=max(now.people, key=lambda seat: seat.connected).number)


def check_host(now: TableState, seat: Seat) -> None:
    if now.stage is not Stage.GATHERING:
        raise Refusal(Why.ALREADY_BEGUN)
    if seat.number != now.table.host:
        raise Refusal(Why.HOST_ONLY)


def add_bot(now: TableState, host: Seat, version: int | None) -> None:
    with once(now, host, version):
        check_host(now, host)
        _add_seat(now, is_bot=True)


def remove(now: TableState, host: Seat, version: int | None, number: int | None) -> None:
    with once(now, host, version):
        check_host(now, host)
        seat = now.seat(number)
        if not seat or seat is host:
            raise Refusal(Why.NOBODY_TO_REMOVE)
        if version is not None and version < seat.taken_version:  # the page showed someone else
            raise Refusal(Why.MOVED_ON)
        if seat.player_id:
            now.table.removals.get_or_create(player_id=seat.player_id)
        vacate(now, seat)
