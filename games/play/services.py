"""The ways in. A change to a table locks it, acts, lets the bots answer, saves and announces."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games import metrics
from games.play import (
    challenges,
    clocks,
    endings,
    hands,
    matches,
    notifications,
    presence,
    seating,
    visibility,
)
from games.play.models import DAY, Arrival, Match, Presence, Seat, Table
from games.play.policies import POLICIES, Kind
from games.play.reasons import Why
from games.play.signals import hand_finished, match_ended
from games.play.table_state import Stage, TableState
from games.players import limits
from games.players.models import Gone, Player
from games.players.refusals import Refusal
from games.rules.cards import Cards
from games.rules.errors import RulesError
from games.rules.records import Record

SAME_PRESS = timedelta(seconds=10)
CLOSE_AFTER, CLOSE_AFTER_DAYS = timedelta(hours=2), timedelta(days=7)
# Browsers ask the moment that a clock runs out, so `housekeep` leaves them the first few seconds.
UNATTENDED_AFTER = timedelta(seconds=5)

Action = Callable[[TableState, Seat], None]


@dataclass(frozen=True)
class Acted:
    now: TableState
    refusal: Refusal | RulesError | None = None


def _lock_player(player_id: int | None) -> None:
    """Players are locked before tables, everywhere. A merge or a deletion so waits its turn."""
    row = Player.objects.filter(pk=player_id or 0).select_for_update(no_key=True)
    if player_id and not row.values_list("pk"):
        raise Refusal(Gone.PLAYER_GONE)


def _commit(now: TableState) -> None:
    matches.go_on(now)
    clocks.keep_time(now)
    if not now.unsaved:
        return
    metrics.MOVES.labels(now.match.rules_id).inc(len(now.new_moves))
    now.save()
    for hand in now.finished_hands:
        hand_finished.send(type(hand), hand=hand)
    for match, participants in now.ended_matches:
        match_ended.send(type(match), match=match, participants=participants)
    table, was = now.table, now.stage_at_load
    if table.live:
        notifications.table_changed(table.slug, table.version, now.player_ids)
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


def _check_visible(now: TableState, player_id: int | None) -> None:
    """A table against the computer is its player's alone."""
    for_them = now.table.live or now.seat_of(player_id)
    if not (for_them and visibility.may_see(now.table, player_id)):
        raise Table.DoesNotExist


def _attend(now: TableState, player_id: int | None) -> None:
    """Notes who is there and enforces the clock. Every request to a table passes through."""
    presence.take_attendance(now, now.seat_of(player_id))
    clocks.enforce(now)


def look(slug: str, player_id: int | None) -> TableState:
    """The table as it stands. Most looks change nothing, and take no lock."""
    now = TableState.load(Table.objects.get(slug=slug))
    if now.is_whole:
        _check_visible(now, player_id)
    visitor = now.seat_of(player_id)
    presence.note_still_there(now, visitor)
    quiet = now.is_whole and not presence.has_news(now, visitor) and not clocks.is_overdue(now)
    if quiet:
        return now
    with changing(slug) as now:
        _check_visible(now, player_id)
        _attend(now, player_id)
    return now


def _attempt(slug: str, player_id: int | None, action: Callable[[TableState], None]) -> Acted:
    refusal = None
    with changing(slug, player_id) as now:
        _check_visible(now, player_id)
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
            raise Refusal(Why.WATCHING if player_id else Why.SIGNED_OUT)
        action(now, seat)

    return _attempt(slug, player_id, from_own_seat)


def sit(slug: str, player: Player) -> Acted:
    return _attempt(slug, player.pk, lambda now: matches.sit(now, player))


def decline(slug: str, player_id: int | None) -> Acted:
    return _attempt(slug, player_id, lambda now: challenges.decline(now, player_id))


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
    if not POLICIES[kind].arranged:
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
    position: Record | None = None,
    **terms: Any,
) -> TableState:
    """Seats the player first, against bots, on terms that are fields of Match, and deals.

    With a `position`, play begins there.
    """
    if (table := _table_for(player, press)).pk:
        return TableState.load(table)
    now = _new_table(player, table, kind, terms)
    seating.fill_with_bots(now)
    matches.begin(now, position.deck if position else deck, secret_until)
    if position:
        hands.resume(now, position)
    _commit(now)
    return now


@transaction.atomic
def open_table(
    player: Player,
    kind: Kind = Kind.FRIENDS,
    *,
    public: bool,
    challenged: Player | None = None,
    press: str = "",
    **terms: Any,
) -> TableState:
    """A live table, with the player as its host and the other seats free."""
    if (table := _table_for(player, press)).pk:
        return TableState.load(table)
    if challenged:
        limits.spend("challenges", player.pk)
    table.live, table.public, table.code = True, public, seating.free_code()
    table.challenged = challenged
    now = _new_table(player, table, kind, terms)
    _commit(now)
    return now


def start_between(players: Sequence[Player], kind: Kind, **terms: Any) -> TableState:
    """Seats the players and deals. The caller has locked them.

    An arranged match seats them in order, and any other by lot at a public table.
    """
    arranged = POLICIES[kind].arranged
    table = Table.objects.create(live=True, public=not arranged, code=seating.free_code())
    now = TableState(table, table.matches.create(kind=kind, size=len(players), **terms), [])
    for player in players if arranged else random.sample(players, len(players)):
        # Someone in the queue has a page that is asking for news. An entrant may be anywhere.
        here = Presence.OFFLINE if arranged else Presence.CONNECTED
        seating.add_seat(now, player=player, presence=here, arrival=Arrival.CALLED)
    matches.begin(now)
    _commit(now)
    return now


def disconnect(slug: str, player_id: int) -> None:
    # If another tab is open, this change reaches it, and its fetch shows the player again.
    with changing(slug) as now:
        if seat := now.seat_of(player_id):
            now.change(seat, presence=Presence.OFFLINE)


def tend_unattended() -> None:
    time, tables = timezone.now(), seating.open_live_tables()
    overdue = tables.filter(matches__deadline__lt=time - UNATTENDED_AFTER)
    for slug in overdue.values_list("slug", flat=True):
        with changing(slug) as now:
            _attend(now, None)
    quiet = tables.filter(changed_at__lt=time - CLOSE_AFTER).alias(seen=Max("seats__seen_at"))
    # Over days, the clock alone ends a match, and a table waits a week for one to begin.
    patient = Match.objects.filter(table=OuterRef("pk"), current=True, clock__gte=DAY).filter(
        Q(deadline__isnull=False) | Q(table__changed_at__gt=time - CLOSE_AFTER_DAYS)
    )
    forsaken = quiet.filter(~Exists(patient), seen__lt=time - CLOSE_AFTER)
    for slug in forsaken.values_list("slug", flat=True):
        with changing(slug) as now:
            endings.close_table(now)
