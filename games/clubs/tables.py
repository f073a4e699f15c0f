"""The tables that a club's members open from its one link."""

from django.db import transaction
from django.db.models import QuerySet

from games.clubs import message_kinds as kinds
from games.clubs.models import IN_THE_CLUB, Club
from games.clubs.reasons import ClubReason
from games.inbox import sending
from games.inbox.models import Message
from games.play import new_tables, services
from games.play.models import OPEN_AND_LIVE, Match, Table
from games.play.player_data import give_up_seats
from games.play.policies import Kind
from games.players.models import Player
from games.players.refusals import Refusal
from games.tables.forms import match_terms


def friends_matches(club: Club) -> QuerySet[Match]:
    tables = club.tables.filter(OPEN_AND_LIVE)
    return Match.objects.filter(table__in=tables, kind=Kind.FRIENDS, current=True)


def open_tables(club: Club) -> QuerySet[Match]:
    """The matches that are gathering or going on, the latest first."""
    return friends_matches(club).filter(ending="").order_by("-pk")


@transaction.atomic
def table_for(club: Club, player: Player) -> Table:
    """The match that the player is in, or else a seat at a table on the club's usual terms."""
    club = Club.objects.lock(club, player.pk)
    if club.role_of(player) not in IN_THE_CLUB:
        raise Refusal(ClubReason.MEMBERS_ONLY, 403)
    terms = match_terms(club.usual_table) | {"clock": club.usual_table["clock"]}
    matches = open_tables(club)
    usual = matches.filter(started_at=None, **terms)
    awaited = matches.filter(table__seats__player=player, table__seats__is_awaited=True).first()
    if awaited and not services.sit(awaited.table.slug, player).refusal:
        return awaited.table
    own = matches.filter(table__seats__player=player, table__seats__away=False)
    if kept := own.exclude(started_at=None).first() or own.filter(pk__in=usual).first():
        return kept.table
    # Any seat that is left is at a table that was opened before the usual game changed.
    give_up_seats(player, Table.objects.filter(pk__in=own.values("table")))
    for match in usual:
        if not services.sit(match.table.slug, player).refusal:
            return match.table
    table = new_tables.open_table(player, public=False, **terms).table
    club.add_table(table)
    _tell_members(club, player, table)
    return table


def _tell_members(club: Club, host: Player, table: Table) -> None:
    """Only the latest table is worth going to."""
    Message.objects.filter(code=kinds.TABLE_OPENED.code, values__club=club.pk).delete()
    members = club.members.values_list("player", flat=True)
    values = {"club": club.pk, "insider": True, "club_name": club.members.get(player=host).name}
    sending.send(kinds.TABLE_OPENED, members, table.get_absolute_url(), host.pk, **values)
