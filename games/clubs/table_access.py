"""What a club's membership means at its tables. `games.play.visibility` asks here."""

from typing import Any

from django.db.models import QuerySet

from games.clubs.models import IN_THE_CLUB, Membership, Role
from games.play.models import Participant, Seat, Table


def tables_open_to(player_id: int) -> QuerySet[Table, Any]:
    """Those of the player's clubs. A closed club's are left to those who sat at them."""
    own_clubs = Membership.objects.filter(player=player_id, role__in=IN_THE_CLUB).values("club")
    seats = Seat.objects.filter(player=player_id).values("table")
    played = Participant.objects.filter(player=player_id).values("match__table")
    of_closed_clubs = Table.objects.filter(
        pk__in=seats.union(played), members_only=True, clubs=None
    )
    return (
        Table.objects.filter(clubs__in=own_clubs).values("pk").union(of_closed_clubs.values("pk"))
    )


def was_removed_from_club(table: Table, player_id: int) -> bool:
    return Membership.objects.filter(
        club__tables=table, player=player_id, role=Role.REMOVED
    ).exists()
