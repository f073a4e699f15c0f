"""The ways in. A change to a table locks it, acts, lets the bots answer, saves and announces."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play import clocks, endings, matches, notifications, presence, seating
from games.play.models import Seat, Table
from games.play.policies import Kind
from games.play.reasons import Why
from games.play.signals import hand_finished
from games.play.table_state import Stage, TableState
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal
from games.rules.cards import Cards
from games.rules.errors import RulesError

SAME_PRESS = timedelta(seconds=10)
CLOSE_AFTER = timedelta(hours=2)
# Browsers ask the moment that a clock runs out, so `housekeep` leaves them the first few seconds.
UNATTENDED_AFTER = timedelta(seconds=5)

Action = Callable[[TableState, Seat], None]


@dataclass(frozen=True)
class Acted:
    now: TableState
    refusal: Refusal | RulesError | None = None


def _lock_player(player_id: int | None) -> None:
    """Players are locked before tables, everywhere. A merge or a deletion so waits its turn."""
    if player_id:
        Player.objects.lock(player_id)


def _commit(now: TableState) -> None:
    matches.go_on(now)
    clocks.keep_time(now)
    if not now.unsaved:
        return
    now.save()
    for hand in now.finished_hands:
        winner = now.seat(hand.winner)
        hand_finished.send(type(hand), hand=hand, winner_id=winner and winner.player_id)
    table, was = now.table, now.stage_at_load
    if table.live:
        notifications.table_changed(table.slug, table.version)
    if table.public and (was is Stage.GATHERING or was is not now.stage):
        notifications.lobby_changed()


@contextmanager
def changing(slug: str, player_id: int | None = None) -> Iterator[TableState]:
    """The table, held against every other request until the commit. Raises Table.DoesNotExist."""
    with transaction.atomic():
        _lock_player(player_id)
        now = TableState.load(Table.objects.select_for_update(no_key=True).get(slug=slug))
        yield now
        _commit(now)


def _attend(now: TableState, player_id: int | None) -> None:
    """Notes who is there and enforces the clock. Every request to a table passes through."""
    if not now.table.live and not now.seat_of(player_id):
        raise Table.DoesNotExist  # one against the computer is its player's alone
    presence.take_attendance(now, now.seat_of(player_id))
    clocks.enforce(now)


def look(slug: str, player_id: int | None) -> TableState:
    """The table as it stands. Most looks change nothing, and take no lock."""
    now = TableState.load(Table.objects.get(slug=slug))
    visitor = now.seat_of(player_id)
    presence.note_still_there(now, visitor)
    quiet = now.is_whole and not presence.has_news(now, visitor) and not clocks.is_overdue(now)
    if quiet and (visitor or now.table.live):
        return now
    with changing(slug) as now:
        _attend(now, player_id)
    return now


def _attempt(slug: str, player_id: int | None, action: Callable[[TableState], None]) -> Acted:
    refusal = None
    with changing(slug, player_id) as now:
        _attend(now, player_id)
        try:
            if now.table.closed:
                raise Refusal(Why.CLOSED)
            action(now)
        except (Refusal, RulesError) as error:  # raised before the action changes anything
            refusal = error
    return Acted(now, refusal)


def act(slug: str, player_id: int | None, action: Action) -> Acted:
    """The one way that a seated player does anything. The bots answer after it has returned."""

    def from_own_seat(now: TableState) -> None:
        if not (seat := now.seat_of(player_id)):
            raise Refusal(Why.WATCHING)
        action(now, seat)

    return _attempt(slug, player_id, from_own_seat)


def sit(slug: str, player: Player) -> Acted:
    return _attempt(slug, player.pk, lambda now: seating.sit(now, player))


def _table_for(player: Player, press: str) -> Table:
    """The table that the same press has only just made, or else one that is yet to be saved."""
    _lock_player(player.pk)
    if not press:
        return Table()
    slug = salted_hmac("table", f"{player.pk} {press}", algorithm="sha256").hexdigest()[:16]
    if not (made := Table.objects.filter(slug=slug).first()):
        return Table(slug=slug)
    return made if timezone.now() - made.changed_at < SAME_PRESS and not made.closed else Table()


def _new_table(player: Player, table: Table, kind: Kind, terms: dict[str, Any]) -> TableState:
    limits.spend("tables", player.pk)
    table.save()
    now = TableState(table, table.matches.create(kind=kind, **terms), [])
    seating.sit(now, player)
    return now


@transaction.atomic
def start_match(
    player: Player,
    kind: Kind = Kind.SOLO,
    *,
    press: str = "",
    deck: Cards = (),
    secret_until: datetime | None = None,
    **terms: Any,
) -> TableState:
    """Seats the player against bots, on terms that are fields of Match, and deals."""
    if (table := _table_for(player, press)).pk:
        return TableState.load(table)
    now = _new_table(player, table, kind, terms)
    seating.fill_with_bots(now)
    matches.begin(now, deck, secret_until)
    _commit(now)
    return now


@transaction.atomic
def open_table(player: Player, *, public: bool, press: str = "", **terms: Any) -> TableState:
    """A live table, with the player as its host and the other seats free."""
    if (table := _table_for(player, press)).pk:
        return TableState.load(table)
    table.live, table.public, table.code = True, public, seating.free_code()
    now = _new_table(player, table, Kind.FRIENDS, terms)
    _commit(now)
    return now


def disconnect(slug: str, player_id: int) -> None:
    # If another tab is open, this change reaches it, and its fetch shows the player again.
    with changing(slug) as now:
        if seat := now.seat_of(player_id):
            presence.note_offline(now, seat)


def tend_unattended() -> None:
    time, tables = timezone.now(), seating.open_live_tables()
    overdue = tables.filter(matches__deadline__lt=time - UNATTENDED_AFTER)
    for slug in overdue.values_list("slug", flat=True):
        with changing(slug) as now:
            _attend(now, None)
    quiet = tables.filter(changed_at__lt=time - CLOSE_AFTER).alias(seen=Max("seats__seen_at"))
    for slug in quiet.filter(seen__lt=time - CLOSE_AFTER).values_list("slug", flat=True):
        with changing(slug) as now:
            endings.close_table(now)
