"""Who sits at a table: arriving, leaving, coming back, and the host's say in it."""

from typing import Any

from django.db.models import QuerySet
from django.utils.crypto import get_random_string

from games.play import endings, visibility
from games.play.models import OPEN_AND_LIVE, Ending, Presence, Seat, Showing, Table
from games.play.policies import ARRANGED
from games.play.reasons import Why
from games.play.table_state import Stage, TableState
from games.play.versions import once
from games.players import friends
from games.players.models import Player
from games.players.refusals import Refusal

MAX_LIVE_TABLES = 10
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread as another
CODE_LENGTH = 6


def open_live_tables() -> QuerySet[Table]:
    return Table.objects.filter(OPEN_AND_LIVE)


def free_code() -> str:
    while Table.objects.filter(code=(code := get_random_string(CODE_LENGTH, CODE_LETTERS))):
        pass
    return code


def check_room_for(player_id: int | None) -> None:
    seats = Seat.objects.filter(player=player_id, away=False, table__in=open_live_tables())
    if seats.exclude(table__matches__kind__in=ARRANGED).count() >= MAX_LIVE_TABLES:
        raise Refusal(Why.TOO_MANY_TABLES, 429, most=MAX_LIVE_TABLES)


def add_seat(now: TableState, **who: Any) -> None:
    if now.stage is not Stage.GATHERING:
        raise Refusal(Why.BEGUN)
    free = [number for number in range(now.match.size) if not now.seat(number)]
    if not free:
        raise Refusal(Why.FULL)
    if who.get("is_bot") and not takes_bots(now):
        raise Refusal(Why.PEOPLE_ONLY)
    now.note_news()
    seat = now.table.seats.create(number=free[0], taken_version=now.table.version, **who)
    now.seats = sorted([*now.seats, seat], key=lambda seat: seat.number)


def takes_bots(now: TableState) -> bool:
    return not now.match.policy.strict and not now.table.challenged_id


def why_not_sit(now: TableState, player: Player) -> Why | None:
    """At a live table with a seat free."""
    if reason := why_removed(now.table, player.pk):
        return reason
    if friends.is_blocked_by(now.player_ids, player.pk):
        return Why.NOT_FOR_YOU
    if now.seats and now.table.challenged_id not in (None, player.pk):
        return Why.RESERVED
    if now.match.policy.strict and player.is_bot:
        return Why.NOT_FOR_BOTS
    if now.match.policy.rated and not player.may_be_rated:
        return Why.ACCOUNTS_ONLY if player.is_guest else Why.BARRED
    return None


def fill_with_bots(now: TableState) -> None:
    while len(now.seats) < now.match.size:
        add_seat(now, is_bot=True)


def why_removed(table: Table, player_id: int | None) -> Why | None:
    if player_id is None:
        return None
    if table.removals.filter(player=player_id).exists():
        return Why.REMOVED
    if visibility.clubs().was_removed_from_club(table, player_id):
        return Why.REMOVED_FROM_CLUB
    return None


def sit(now: TableState, player: Player) -> None:
    """Takes a free seat, or the player's own back."""
    if seat := now.seat_of(player.pk):
        if seat.away:
            come_back(now, seat)
        return
    if now.table.live:
        if now.stage is Stage.GATHERING and (reason := why_not_sit(now, player)):
            raise Refusal(reason)
        check_room_for(player.pk)
    add_seat(now, player=player)


def has_given_up(now: TableState, seat: Seat) -> bool:
    """From the match that is still being played."""
    playing = seat.away and now.stage is Stage.PLAYING
    return playing and now.participants[seat.number].gave_up(now.match.policy)


def come_back(now: TableState, seat: Seat) -> None:
    if has_given_up(now, seat):
        raise Refusal(Why.RESIGNED)
    if reason := why_removed(now.table, seat.player_id):
        raise Refusal(reason)
    check_room_for(seat.player_id)
    now.change(seat, away=False, dismissed=False, timeouts=0)
    if now.stage is Stage.PLAYING and now.participants[seat.number].showing == Showing.LEFT:
        now.change(now.participants[seat.number], showing="")
    _keep_a_host(now)


def leave(now: TableState, seat: Seat, ending: Ending = Ending.LEFT) -> None:
    """A bot keeps the seat, unless leaving loses. A table with nothing to wait for closes."""
    if now.stage is Stage.CLOSED or seat.away:
        return
    loses = now.stage is Stage.PLAYING and now.match.policy.leaving_loses
    if loses and not now.participants[seat.number].showing:
        endings.give_up(now, seat, ending)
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
    # A duplicate's deal is set out before its player asks, so it is not lost until they move.
    set_out = now.match.policy.arranged and not now.table.live and now.in_play
    if not (set_out and seat.number in endings.yet_to_move(now)):
        leave(now, seat)


def vacate(now: TableState, seat: Seat) -> None:
    now.seats.remove(seat)
    now.unsaved.pop(seat, None)
    seat.delete()
    now.change(now.table, challenged_id=None)  # a challenge lapses when either side goes
    now.note_news()
    _keep_a_host(now)


def missing(now: TableState) -> list[Seat]:
    """The people who have left the table, or been gone from it a while."""
    seats = (seat for seat in now.seats if not seat.is_bot)
    return [seat for seat in seats if not seat.played_by_person or seat.presence == Presence.GONE]


def may_be_replaced(now: TableState, seat: Seat) -> bool:
    waits_for_the_clock = now.match.policy.strict or now.match.over_days
    return seat.played_by_person and seat.presence == Presence.GONE and not waits_for_the_clock


def stand_in(now: TableState, seat: Seat, version: int | None, number: int | None) -> None:
    """Has a bot keep a vanished player's seat, so that a table with no clock can go on."""
    with once(now, seat, version):
        gone = now.seat(number)
        if not (gone and may_be_replaced(now, gone)):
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
        add_seat(now, is_bot=True)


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
