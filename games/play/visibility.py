"""Who may see a table, with its matches and hands. Every page, file and API answer asks here."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, Protocol, cast

from django.conf import settings
from django.db.models import Q, QuerySet

from games.play.models import Table
from games.players.models import Player


@dataclass(frozen=True)
class ClubLinks:
    club: str
    invitation: str
    changes: str  # what the match just ended did to the standings


class ClubAccess(Protocol):
    """What tables need to know of clubs, which are a higher layer. `CLUB_ACCESS` names it."""

    def tables_open_to(self, player_id: int) -> QuerySet[Table, Any]: ...
    def was_removed_from_club(self, table: Table, player_id: int) -> bool: ...
    def name_at(self, table: Table, player_id: int) -> str: ...
    def links_at(self, table: Table) -> ClubLinks | None: ...
    def admit(self, table: Table, player: Player, name: str) -> bool: ...


def clubs() -> ClubAccess:
    return cast(ClubAccess, import_module(settings.CLUB_ACCESS))


def visible_to(player_id: int | None, table: str = "") -> Q:
    """A filter for tables, or for rows that reach their table by the lookup `table`."""
    prefix = f"{table}__" if table else ""
    for_anyone = Q(**{f"{prefix}members_only": False})
    if not player_id:
        return for_anyone
    return for_anyone | Q(**{f"{prefix}pk__in": clubs().tables_open_to(player_id)})


def may_see(table: Table, player_id: int | None) -> bool:
    if not table.members_only:
        return True
    return Table.objects.filter(visible_to(player_id), pk=table.pk).exists()


@dataclass(frozen=True)
class Reader:
    """Someone who is looking at past matches. With no arguments, a stranger."""

    player_id: int | None = None
    moderates: bool = False
    insider: bool = False  # They belong to the tournament or the club that the matches are from.

    @cached_property
    def _members_only_tables(self) -> set[int]:
        tables = Table.objects.filter(visible_to(self.player_id), members_only=True)
        return set(tables.values_list("pk", flat=True))

    def may_see(self, table: Table) -> bool:
        """A long list of matches costs one query at most."""
        return self.moderates or not table.members_only or table.pk in self._members_only_tables
