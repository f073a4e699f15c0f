"""Every change to a table: lock it, act, let the bots answer, save, and then announce."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction

from games import metrics
from games.play import (
    challenges,
    clocks,
    matches,
    news,
    notifications,
    presence,
    visibility,
)
from games.play.models import Presence, Seat, Table
from games.play.reasons import TableReason
from games.play.signals import hand_finished, match_ended
from games.play.table_state import Stage, TableState
from games.players.models import Gone, Player
from games.players.refusals import Refusal
from games.rules.errors import RulesError

Action = Callable[[TableState, Seat], None]


@dataclass(frozen=True)
class ActionResult:
    table_state: TableState
    refusal: Refusal | RulesError | None = None


def lock_player(player_id: int | None) -> None:
    """Players are always locked before tables, so a merge or a deletion cannot deadlock a move."""
    row = Player.objects.filter(pk=player_id or 0).select_for_update(no_key=True)
    if player_id and not row.values_list("pk"):
        raise Refusal(Gone.PLAYER_GONE)


def commit(table_state: TableState, actor_id: int | None = None) -> None:
    """`actor_id` is the player whose request this is, and who gets the new table as its answer."""
    matches.go_on(table_state)
    clocks.keep_time(table_state)
    if table_state.turn_began and table_state.table.live and not table_state.has_told_of_turn:
        news.tell_of_turn(table_state, matches.to_act(table_state))
    if not table_state.unsaved:
        return
    metrics.MOVES.labels(table_state.match.rules_id).inc(len(table_state.new_moves))
    table_state.save()
    for hand in table_state.finished_hands:
        hand_finished.send(type(hand), hand=hand)
    for match, participants in table_state.ended_matches:
        match_ended.send(type(match), match=match, participants=participants)
    table, was = table_state.table, table_state.stage_at_load
    if table.live:
        notifications.table_changed(table.slug, table.version, table_state.player_ids, actor_id)
    if table.public and (was is Stage.GATHERING or was is not table_state.stage):
        notifications.lobby_changed()


@contextmanager
def changing(slug: str, player_id: int | None = None) -> Iterator[TableState]:
    """The table, held against every other request until the commit. Raises Table.DoesNotExist."""
    with transaction.atomic():
        lock_player(player_id)
        table_state = TableState.load(Table.objects.select_for_update(no_key=True).get(slug=slug))
        yield table_state
        commit(table_state, player_id)


def _check_visible(table_state: TableState, player_id: int | None) -> None:
    """A table against the computer is its player's alone."""
    for_them = table_state.table.live or table_state.seat_of(player_id)
    if not (for_them and visibility.may_see(table_state.table, player_id)):
        raise Table.DoesNotExist


def attend(table_state: TableState, player_id: int | None) -> None:
    """Notes who is there and enforces the clock. Every request to a table passes through."""
    presence.take_attendance(table_state, table_state.seat_of(player_id))
    clocks.enforce(table_state)


def peek(slug: str, player_id: int | None) -> TableState | None:
    """As `look`, but the player did not ask, so it is no sign that they are still there.

    None unless they are at the table and it is up to date.
    """
    table_state = TableState.load(Table.objects.get(slug=slug))
    seat = table_state.seat_of(player_id)
    if not (table_state.is_whole and seat and seat.connected and presence.has_come(seat)):
        return None
    _check_visible(table_state, player_id)
    return None if clocks.is_overdue(table_state) else table_state


def look(slug: str, player_id: int | None) -> TableState:
    """The table as it stands. Most looks change nothing, and take no lock."""
    table_state = TableState.load(Table.objects.get(slug=slug))
    if table_state.is_whole:
        _check_visible(table_state, player_id)
    visitor = table_state.seat_of(player_id)
    presence.note_still_there(table_state, visitor)
    quiet = (
        table_state.is_whole
        and not presence.has_news(table_state, visitor)
        and not clocks.is_overdue(table_state)
    )
    if quiet:
        return table_state
    with changing(slug) as table_state:
        _check_visible(table_state, player_id)
        attend(table_state, player_id)
    return table_state


def _attempt(
    slug: str, player_id: int | None, action: Callable[[TableState], None]
) -> ActionResult:
    refusal = None
    with changing(slug, player_id) as table_state:
        _check_visible(table_state, player_id)
        attend(table_state, player_id)
        try:
            if table_state.table.closed:
                raise Refusal(TableReason.CLOSED)
            action(table_state)
        except (Refusal, RulesError) as error:  # raised before the action changes anything
            refusal = error
    return ActionResult(table_state, refusal)


def act(slug: str, player_id: int | None, action: Action) -> ActionResult:
    """The one way that a seated player does anything. The bots answer after it has returned."""

    def from_own_seat(table_state: TableState) -> None:
        if not (seat := table_state.seat_of(player_id)):
            raise Refusal(TableReason.WATCHING if player_id else TableReason.SIGNED_OUT)
        action(table_state, seat)

    return _attempt(slug, player_id, from_own_seat)


def sit(slug: str, player: Player, cut: str = "") -> ActionResult:
    return _attempt(slug, player.pk, lambda table_state: matches.sit(table_state, player, cut))


def decline(slug: str, player_id: int | None) -> ActionResult:
    return _attempt(slug, player_id, lambda table_state: challenges.decline(table_state, player_id))


def disconnect(slug: str, player_id: int) -> None:
    # If another tab is open, this change reaches it, and its fetch shows the player again.
    with changing(slug) as table_state:
        if seat := table_state.seat_of(player_id):
            table_state.change(seat, presence=Presence.OFFLINE)
