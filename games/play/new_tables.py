"""Opening a table: against bots, for friends, or between players who have been paired."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play import (
    hands,
    matches,
    message_kinds,
    news,
    seating,
    shuffles,
)
from games.play.models import Arrival, Presence, Table
from games.play.policies import POLICIES, Kind
from games.play.services import commit, lock_player
from games.play.shuffles import NO_CUT, Cut
from games.play.table_state import TableState
from games.players import limits
from games.players.models import Player
from games.rules.cards import Cards
from games.rules.records import Record

SAME_PRESS = timedelta(seconds=10)


def _table_for(player: Player, press: str) -> Table:
    """The table that the same press has only just made, or else one that is yet to be saved."""
    lock_player(player.pk)
    if not press:
        return Table()
    slug = salted_hmac("table", f"{player.pk} {press}", algorithm="sha256").hexdigest()[:16]
    if not (made := Table.objects.filter(slug=slug).first()):
        return Table(slug=slug)
    return made if timezone.now() - made.changed_at < SAME_PRESS and not made.closed else Table()


def _new_table(
    player: Player, table: Table, kind: Kind, terms: dict[str, Any], cut: Cut
) -> TableState:
    if not POLICIES[kind].arranged:
        limits.spend("tables", player.pk)
    table.save()
    table_state = TableState(table, table.matches.create(kind=kind, **terms), [])
    seating.sit(table_state, player)
    shuffles.bring(table_state, table_state.seats[0], cut)
    return table_state


@transaction.atomic
def start_match(
    player: Player,
    kind: Kind = Kind.SOLO,
    *,
    press: str = "",
    cut: Cut = NO_CUT,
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
    table_state = _new_table(player, table, kind, terms, cut)
    seating.fill_with_bots(table_state)
    matches.begin(table_state, position.deck if position else deck, secret_until)
    if position:
        hands.resume(table_state, position)
    commit(table_state)
    return table_state


@transaction.atomic
def open_table(
    player: Player,
    kind: Kind = Kind.FRIENDS,
    *,
    public: bool,
    challenged: Player | None = None,
    standing: bool = False,
    press: str = "",
    cut: Cut = NO_CUT,
    **terms: Any,
) -> TableState:
    """A live table, with the player as its host and the other seats free."""
    if (table := _table_for(player, press)).pk:
        return TableState.load(table)
    if challenged:
        limits.spend("challenges", player.pk)
    table.live, table.public, table.code = True, public, seating.free_code()
    table.challenged, table.standing = challenged, standing
    table.has_chat = not (public or challenged)
    table_state = _new_table(player, table, kind, terms, cut)
    if challenged:
        news.challenge(table_state, challenged, player)
    commit(table_state)
    return table_state


def start_between(players: Sequence[Player], kind: Kind, **terms: Any) -> TableState:
    """Seats the players and deals. The caller has locked them.

    An arranged match seats them in order, and any other by lot at a public table.
    """
    arranged = POLICIES[kind].arranged
    table = Table.objects.create(live=True, public=not arranged, code=seating.free_code())
    table_state = TableState(table, table.matches.create(kind=kind, size=len(players), **terms), [])
    for player in players if arranged else random.sample(players, len(players)):
        # Someone in the queue has a page that is asking for news. An entrant may be anywhere.
        here = Presence.OFFLINE if arranged else Presence.CONNECTED
        seating.add_seat(table_state, player=player, presence=here, arrival=Arrival.CALLED)
    shuffles.bring_standing_cuts(table_state)
    matches.begin(table_state)
    if arranged:
        news.tell(table_state, message_kinds.ROUND, table_state.seats)
    table_state.has_told_of_turn = True
    commit(table_state)
    return table_state
