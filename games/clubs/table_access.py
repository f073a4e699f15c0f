"""What a club's membership means at its tables. `games.play.visibility` asks here."""

from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from games.clubs import services
from games.clubs.models import IN_THE_CLUB, Club, Membership, Role
from games.play.models import Participant, Seat, Table
from games.play.visibility import ClubLinks
from games.players.models import Player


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


def name_at(table: Table, player_id: int) -> str:
    own = Membership.objects.filter(club__tables=table, player=player_id)
    return own.values_list("name", flat=True).first() or ""


def links_at(table: Table) -> ClubLinks | None:
    if not (club := Club.objects.filter(tables=table).first()):
        return None
    changes = reverse("score-changes", args=[table.slug])
    return ClubLinks(club.get_absolute_url(), club.link, changes)


def admit(table: Table, player: Player, name: str) -> bool:
    """Whoever sits at a club's table joins the club. False if they must wait to be let in."""
    return services.join(Club.objects.get(tables=table), player, invited=True, name=name)
