"""The public tables that someone is at."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from games.play import seating, standing
from games.play.models import Match, Presence, Seat
from games.play.names import names_at
from games.players import friends
from games.rules.deals import sha256
from games.tables.presenters import terms

LISTED = 20  # of those that are gathering, and as many of those being played


@dataclass(frozen=True)
class OpenTable:
    match: Match
    names: Sequence[str]
    is_own: bool = False

    @property
    def promise(self) -> str:
        return sha256(self.match.table.secret)

    @property
    def length(self) -> str:
        return terms.length_of(self.match)

    @property
    def clock(self) -> str:
        return terms.clock_of(self.match)

    @property
    def house_rules(self) -> str:
        return terms.house_rules_of(self.match.rules)

    @property
    def has_room(self) -> bool:
        kept = self.match.table.challenged_id is not None
        return not self.match.started_at and not kept and len(self.names) < self.match.size


def standing_challenges(reader: int | None) -> list[OpenTable]:
    """The oldest first."""
    blocked = Seat.objects.filter(friends.blocked_with(reader, "player"), table=OuterRef("table"))
    matches = standing.waiting().filter(~Exists(blocked)).select_related("table").order_by("pk")
    return [
        OpenTable(
            match,
            names_at(match, insider=False),
            is_own=any(seat.player_id == reader for seat in match.table.seats.all()),
        )
        for match in matches.prefetch_related("table__seats__player")[: 5 * LISTED]
    ]


def open_tables(reader: int | None) -> list[OpenTable]:
    """A table is left out if the reader and someone at it are kept apart by a block."""
    blocked = Seat.objects.filter(friends.blocked_with(reader, "player"), table=OuterRef("pk"))
    here = Seat.objects.filter(table=OuterRef("table"), presence=Presence.CONNECTED, away=False)
    tables = seating.open_live_tables().filter(~Exists(blocked), public=True, standing=False)
    matches = Match.objects.filter(Exists(here.filter(is_bot=False)), table__in=tables, ending="")
    matches = (
        matches.select_related("table").prefetch_related("table__seats__player").order_by("-pk")
    )
    return [
        OpenTable(match, names_at(match, insider=False))
        for gathering in (True, False)
        for match in matches.filter(started_at__isnull=gathering)[:LISTED]
    ]
