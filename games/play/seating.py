"""Who sits at a table: arriving, leaving, coming back, and the host's say in it."""

from typing import Any

from django.db.models import QuerySet
from django.utils.crypto import get_random_string

from games.play import endings, news, visibility
from games.play import message_kinds as kinds
from games.play.models import OPEN_AND_LIVE, Ending, MatchResult, Presence, Seat, Table
from games.play.policies import ARRANGED
from games.play.reasons import TableReason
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
        raise Refusal(TableReason.TOO_MANY_TABLES, 429, most=MAX_LIVE_TABLES)


def add_seat(table_state: TableState, **who: Any) -> None:
    if table_state.stage is not Stage.GATHERING:
        raise Refusal(TableReason.BEGUN)
    free = [number for number in range(table_state.match.size) if not table_state.seat(number)]
    if not free:
        raise Refusal(TableReason.FULL)
    if who.get("is_bot") and not takes_bots(table_state):
        raise Refusal(TableReason.PEOPLE_ONLY)
    if table_state.table.has_chat and (player := who.get("player")):
        who["club_name"] = visibility.clubs().name_at(table_state.table, player.pk)
    table_state.note_news()
    seat = table_state.table.seats.create(
        number=free[0], taken_version=table_state.table.version, **who
    )
    table_state.seats = sorted([*table_state.seats, seat], key=lambda seat: seat.number)


def takes_bots(table_state: TableState) -> bool:
    return not table_state.match.policy.strict and not table_state.table.challenged_id


def why_not_sit(table_state: TableState, player: Player) -> TableReason | None:
    """At a live table with a seat free."""
    if reason := why_removed(table_state.table, player.pk):
        return reason
    if friends.is_blocked_by(table_state.player_ids, player.pk):
        return TableReason.NOT_FOR_YOU
    if table_state.seats and table_state.table.challenged_id not in (None, player.pk):
        return TableReason.RESERVED
    if table_state.match.policy.strict and player.is_bot:
        return TableReason.NOT_FOR_BOTS
    if table_state.match.policy.rated and not player.may_be_rated:
        return TableReason.ACCOUNTS_ONLY if player.is_guest else TableReason.BARRED
    return None


def fill_with_bots(table_state: TableState) -> None:
    while len(table_state.seats) < table_state.match.size:
        add_seat(table_state, is_bot=True)


def why_removed(table: Table, player_id: int | None) -> TableReason | None:
    if player_id is None:
        return None
    if table.removals.filter(player=player_id).exists():
        return TableReason.REMOVED
    if visibility.clubs().was_removed_from_club(table, player_id):
        return TableReason.REMOVED_FROM_CLUB
    return None


def sit(table_state: TableState, player: Player) -> None:
    """Takes a free seat, or the player's own back."""
    if seat := table_state.seat_of(player.pk):
        if seat.away:
            come_back(table_state, seat)
        return
    if table_state.table.live:
        if table_state.stage is Stage.GATHERING and (reason := why_not_sit(table_state, player)):
            raise Refusal(reason)
        check_room_for(player.pk)
    add_seat(table_state, player=player)


def has_given_up(table_state: TableState, seat: Seat) -> bool:
    """From the match that is still being played."""
    playing = seat.away and table_state.stage is Stage.PLAYING
    return playing and table_state.participants[seat.number].gave_up(table_state.match.policy)


def come_back(table_state: TableState, seat: Seat) -> None:
    if has_given_up(table_state, seat):
        raise Refusal(TableReason.RESIGNED)
    if reason := why_removed(table_state.table, seat.player_id):
        raise Refusal(reason)
    check_room_for(seat.player_id)
    table_state.change(seat, away=False, is_awaited=False, dismissed=False, timeouts=0)
    if (
        table_state.stage is Stage.PLAYING
        and table_state.participants[seat.number].result == MatchResult.LEFT
    ):
        table_state.change(table_state.participants[seat.number], result="")
    _keep_a_host(table_state)


def leave(
    table_state: TableState, seat: Seat, ending: Ending = Ending.LEFT, *, may_return: bool = False
) -> None:
    """A bot keeps the seat, unless leaving loses. A table with nothing to wait for closes.

    Friends wait for someone who `may_return`, until they choose the bot.
    """
    if not may_return:
        table_state.change(seat, is_awaited=False)
    if table_state.stage is Stage.CLOSED or seat.away:
        return
    if table_state.stage is Stage.PLAYING and table_state.match.policy.is_informal:
        table_state.change(seat, is_awaited=may_return)
    loses = table_state.stage is Stage.PLAYING and table_state.match.policy.leaving_loses
    if loses and not table_state.participants[seat.number].result:
        endings.give_up(table_state, seat, ending)
    if table_state.stage is Stage.GATHERING:
        vacate(table_state, seat)
    else:
        table_state.change(seat, away=True, ready=False)
        _keep_a_host(table_state)
    if not table_state.people and not (
        table_state.table.live and table_state.stage is Stage.PLAYING
    ):
        endings.close_table(table_state)
    elif table_state.people and table_state.stage is Stage.PLAYING:
        participant = table_state.participants[seat.number]
        table_state.change(participant, result=participant.result or MatchResult.LEFT)


def dismiss(table_state: TableState, seat: Seat) -> None:
    """Leaves, with no wish to be reminded of the table."""
    table_state.change(seat, dismissed=True)
    # A duplicate's deal is set out before its player asks, so it is not lost until they move.
    set_out = (
        table_state.match.policy.arranged and not table_state.table.live and table_state.in_play
    )
    if not (set_out and seat.number in endings.yet_to_move(table_state)):
        leave(table_state, seat)


def vacate(table_state: TableState, seat: Seat) -> None:
    table_state.seats.remove(seat)
    table_state.unsaved.pop(seat, None)
    seat.delete()
    news.challenge_lapsed(table_state)  # It does when either side goes.
    table_state.change(table_state.table, challenged_id=None)
    table_state.note_news()
    _keep_a_host(table_state)


def missing(table_state: TableState) -> list[Seat]:
    """The people who have left the table, or been gone from it a while."""
    seats = (seat for seat in table_state.seats if not seat.is_bot)
    return [seat for seat in seats if not seat.played_by_person or seat.presence == Presence.GONE]


def may_be_replaced(table_state: TableState, seat: Seat) -> bool:
    waits_for_the_clock = table_state.match.policy.strict or table_state.match.over_days
    has_vanished = seat.played_by_person and seat.presence == Presence.GONE
    is_wanted = seat.is_awaited or (has_vanished and not waits_for_the_clock)
    return is_wanted and not table_state.match.paused_at


def stand_in(table_state: TableState, seat: Seat, version: int | None, number: int | None) -> None:
    """Has a bot keep a vanished player's seat, so that a table with no clock can go on."""
    with once(table_state, seat, version):
        gone = table_state.seat(number)
        if not (gone and may_be_replaced(table_state, gone)):
            raise Refusal(TableReason.NOT_GONE)
        leave(table_state, gone)
        news.tell_players(table_state, kinds.STOOD_IN, [gone.player_id], None)


def _keep_a_host(table_state: TableState) -> None:
    if table_state.people and table_state.table.host not in [
        seat.number for seat in table_state.people
    ]:
        table_state.change(
            table_state.table, host=max(table_state.people, key=lambda seat: seat.connected).number
        )


def check_host(table_state: TableState, seat: Seat) -> None:
    if table_state.stage is not Stage.GATHERING:
        raise Refusal(TableReason.ALREADY_BEGUN)
    if seat.number != table_state.table.host:
        raise Refusal(TableReason.HOST_ONLY)


def add_bot(table_state: TableState, host: Seat, version: int | None) -> None:
    with once(table_state, host, version):
        check_host(table_state, host)
        add_seat(table_state, is_bot=True)


def change_seat(
    table_state: TableState, seat: Seat, version: int | None, number: int | None
) -> None:
    """Before the deal, and so chooses a partner. Whoever sat there gets the mover's seat."""
    with once(table_state, seat, version):
        if table_state.stage is not Stage.GATHERING:
            raise Refusal(TableReason.ALREADY_BEGUN)
        table, other, left = table_state.table, table_state.seat(number), seat.number
        match = table_state.match
        if (
            number not in range(match.size)
            or other is seat
            or not match.rules.has_partners(match.size)
        ):
            raise Refusal(TableReason.MOVED_ON)
        if other and not other.is_bot and left != table.host:
            raise Refusal(TableReason.SEAT_IS_TAKEN)
        # By way of a spare number, as no two seats may share one even for a moment.
        for mover, place in ((other, match.size), (seat, number), (other, left)):
            if mover:
                table_state.note_news()
                table_state.change(mover, number=place, taken_version=table.version)
                table_state.save_row(mover)
        if left == table.host:
            table_state.change(table, host=number)
        table_state.seats.sort(key=lambda each: each.number)


def remove(table_state: TableState, host: Seat, version: int | None, number: int | None) -> None:
    with once(table_state, host, version):
        check_host(table_state, host)
        seat = table_state.seat(number)
        if not seat or seat is host:
            raise Refusal(TableReason.NOBODY_TO_REMOVE)
        if version is not None and version < seat.taken_version:  # the page showed someone else
            raise Refusal(TableReason.MOVED_ON)
        if seat.player_id:
            table_state.table.removals.get_or_create(player_id=seat.player_id)
            news.tell(table_state, kinds.UNSEATED, [seat])
        vacate(table_state, seat)
