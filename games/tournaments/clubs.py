"""Changes to a club. Each locks the players concerned, and then the club."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.play import services
from games.play.models import OPEN_AND_LIVE, Match, Table, new_slug
from games.play.player_data import give_up_seats
from games.play.policies import Kind
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal
from games.tables.forms import match_terms
from games.tournaments import founding
from games.tournaments.models import IN_THE_CLUB, KEPT_OUT, Club, Entry, Membership, Role, Stage
from games.tournaments.organising import ORGANISERS
from games.tournaments.player_data import withdraw
from games.tournaments.reasons import No

MOST_MEMBERS = 500

# For each button: who may press it, on whom, and what that player becomes.
CHANGES: dict[str, tuple[tuple[Role, ...], tuple[Role, ...], Role]] = {
    "approve": (ORGANISERS, (Role.APPLICANT, *KEPT_OUT), Role.MEMBER),
    "turn-down": (ORGANISERS, (Role.APPLICANT,), Role.REFUSED),
    "appoint": ((Role.OWNER,), (Role.MEMBER,), Role.ORGANISER),
    "demote": ((Role.OWNER,), (Role.ORGANISER,), Role.MEMBER),
    "remove": ((Role.OWNER,), (Role.ORGANISER, Role.MEMBER), Role.REMOVED),
    "hand-on": ((Role.OWNER,), (Role.ORGANISER, Role.MEMBER), Role.OWNER),
}


def _lock(club: Club, *player_ids: int) -> Club:
    if len(Player.objects.filter(pk__in=player_ids).locked()) < len(set(player_ids)):
        raise Refusal(No.MEMBER_CHANGED)
    return Club.objects.select_for_update(no_key=True).get(pk=club.pk)


def _as_owner(club: Club, player: Player) -> Club:
    club = _lock(club, player.pk)
    if club.role_of(player) != Role.OWNER:
        raise Refusal(No.OWNER_ONLY, 403)
    return club


@transaction.atomic
def create(owner: Player, name: str, description: str, press: str, **settings: Any) -> Club:
    club, is_new = founding.found(Club, owner, name, description, press, **settings)
    if is_new:
        club.memberships.create(player=owner, role=Role.OWNER)
    return club


@transaction.atomic
def edit(club: Club, owner: Player, name: str, description: str, **settings: Any) -> None:
    club = _as_owner(club, owner)
    if (name, description) != (club.title.name, club.title.description):
        settings["title"] = founding.new_title(owner, name, description)
    Club.objects.filter(pk=club.pk).update(**settings)
    club.tables.exclude(members_only=settings["private"]).update(members_only=settings["private"])


@transaction.atomic
def renew_link(club: Club, owner: Player, old: str) -> None:
    current = Club.objects.filter(pk=_as_owner(club, owner).pk, invitation=old)
    current.update(invitation=new_slug())


@transaction.atomic
def close(club: Club, owner: Player) -> None:
    club = _as_owner(club, owner)
    if club.tournaments.filter(stage=Stage.PLAYING).exists():
        raise Refusal(No.TOURNAMENT_UNDER_WAY)
    club.delete()


@transaction.atomic
def join(club: Club, player: Player, *, invited: bool) -> None:
    limits.spend("joins", player.pk)
    club = _lock(club, player.pk)
    if (role := club.role_of(player)) in IN_THE_CLUB:
        return
    if role in KEPT_OUT:
        raise Refusal(No.NOT_WELCOME if role == Role.REMOVED else No.TURNED_DOWN, 403)
    if not role and club.memberships.exclude(role__in=KEPT_OUT).count() >= MOST_MEMBERS:
        raise Refusal(No.CLUB_FULL, most=MOST_MEMBERS)
    role = Role.MEMBER if invited and not club.approves_all else Role.APPLICANT
    club.memberships.update_or_create(player=player, defaults={"role": role})


def _take_out_of_play(club: Club, player: Player) -> None:
    """Someone who is no longer a member must not keep the others waiting."""
    withdraw(Entry.objects.filter(tournament__club=club, player=player))
    give_up_seats(player, Table.objects.filter(pk__in=_friends_matches(club).values("table")))


@transaction.atomic
def leave(club: Club, player: Player) -> None:
    club = _lock(club, player.pk)
    if club.role_of(player) == Role.OWNER:
        raise Refusal(No.HAND_ON_FIRST)
    club.memberships.filter(player=player).exclude(role__in=KEPT_OUT).delete()
    _take_out_of_play(club, player)


def buttons_for(own_role: str, member: Membership) -> list[str]:
    return [
        name
        for name, (by, of, becomes) in CHANGES.items()
        if own_role in by
        and member.role in of
        and not (becomes in ORGANISERS and member.player.is_guest)
    ]


@transaction.atomic
def change_role(club: Club, actor: Player, player_id: int, button: str) -> None:
    if button not in CHANGES:
        raise Refusal(No.NO_SUCH_ACTION, 400)
    club, (by, of, becomes) = _lock(club, actor.pk, player_id), CHANGES[button]
    member = club.memberships.filter(player=player_id).first()
    if member and member.role == becomes:  # the second half of a double tap
        return
    if club.role_of(actor) not in by:
        raise Refusal(No.ORGANISER_ONLY if Role.ORGANISER in by else No.OWNER_ONLY, 403)
    if not member or member.role not in of:
        raise Refusal(No.MEMBER_CHANGED)
    if becomes in ORGANISERS and member.player.is_guest:
        raise Refusal(No.NEEDS_AN_ACCOUNT)
    if becomes == Role.OWNER:
        club.memberships.filter(role=Role.OWNER).update(role=Role.ORGANISER)
    club.memberships.filter(pk=member.pk).update(role=becomes)
    if becomes in KEPT_OUT:
        club.memberships.filter(pk=member.pk).update(since=timezone.now())
        _take_out_of_play(club, member.player)


def _friends_matches(club: Club) -> QuerySet[Match]:
    tables = club.tables.filter(OPEN_AND_LIVE)
    return Match.objects.filter(table__in=tables, kind=Kind.FRIENDS, current=True)


def open_tables(club: Club) -> QuerySet[Match]:
    """The matches that are gathering or going on, the latest first."""
    return _friends_matches(club).filter(ending="").order_by("-pk")


@transaction.atomic
def table_for(club: Club, player: Player) -> Table:
    """The match that the player is in, or else a seat at a table on the club's usual terms."""
    club = _lock(club, player.pk)
    if club.role_of(player) not in IN_THE_CLUB:
        raise Refusal(No.MEMBERS_ONLY, 403)
    terms = match_terms(club.usual_table) | {"clock": club.usual_table["clock"]}
    matches = open_tables(club)
    usual = matches.filter(started_at=None, **terms)
    own = matches.filter(table__seats__player=player, table__seats__away=False)
    if kept := own.exclude(started_at=None).first() or own.filter(pk__in=usual).first():
        return kept.table
    # Any seat that is left is at a table that was opened before the usual game changed.
    give_up_seats(player, Table.objects.filter(pk__in=own.values("table")))
    for match in usual:
        if not services.sit(match.table.slug, player).refusal:
            return match.table
    table = services.open_table(player, public=False, **terms).table
    club.add_table(table)
    return table
