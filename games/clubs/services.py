"""Changes to a club. Each locks the players concerned, and then the club."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.chat.models import Line
from games.clubs import message_kinds as kinds
from games.clubs import titles
from games.clubs.models import IN_THE_CLUB, KEPT_OUT, ORGANISERS, Club, Membership, Role
from games.clubs.reasons import ClubReason
from games.clubs.signals import member_left
from games.clubs.tables import friends_matches
from games.inbox import sending
from games.inbox.models import Message
from games.play.models import Table, new_slug
from games.play.player_data import give_up_seats
from games.players import limits, names
from games.players.models import NAME_BARRED, Player, is_barred
from games.players.refusals import Refusal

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


def _as_owner(club: Club, player: Player) -> Club:
    club = Club.objects.lock(club, player.pk)
    if club.role_of(player) != Role.OWNER:
        raise Refusal(ClubReason.OWNER_ONLY, 403)
    return club


@transaction.atomic
def create(owner: Player, name: str, description: str, press: str, **settings: Any) -> Club:
    club, is_new = titles.create_once(Club, owner, name, description, press, **settings)
    if is_new:
        club.memberships.create(player=owner, role=Role.OWNER)
        _set_next_meeting(club)
    return club


def _set_next_meeting(club: Club) -> None:
    Club.objects.filter(pk=club.pk).update(next_meeting=club.meeting_after(timezone.now()))


@transaction.atomic
def edit(club: Club, owner: Player, name: str, description: str, **settings: Any) -> None:
    club = _as_owner(club, owner)
    if (name, description) != (club.title.name, club.title.description):
        settings["title"] = titles.new_title(owner, name, description)
    Club.objects.filter(pk=club.pk).update(**settings)
    _set_next_meeting(Club.objects.get(pk=club.pk))
    club.tables.exclude(members_only=settings["private"]).update(members_only=settings["private"])


@transaction.atomic
def renew_link(club: Club, owner: Player, old: str) -> None:
    current = Club.objects.filter(pk=_as_owner(club, owner).pk, invitation=old)
    current.update(invitation=new_slug())


@transaction.atomic
def close(club: Club, owner: Player) -> None:
    club = _as_owner(club, owner)
    if club.tournaments.under_way().exists():
        raise Refusal(ClubReason.TOURNAMENT_UNDER_WAY)
    members = club.members.values_list("player", flat=True)
    sending.withdraw(members, [club.get_absolute_url()])
    sending.send(kinds.CLOSED, members, about=owner.pk, insider=True)
    Line.objects.filter(room=club.get_absolute_url()).delete()
    club.delete()


@transaction.atomic
def join(club: Club, player: Player, *, invited: bool, name: str = "") -> bool:
    """Says whether the player is now a member. A name that is refused changes nothing."""
    limits.spend("joins", player.pk)
    club = Club.objects.lock(club, player.pk)
    if (was := club.role_of(player)) not in IN_THE_CLUB:
        _enrol(club, player, was, invited=invited)
    if name.strip():
        _go_by(club, player, name)
    own = club.memberships.get(player=player)
    if own.role == Role.APPLICANT != was:
        organisers = club.memberships.filter(role__in=ORGANISERS).values_list("player", flat=True)
        values = {"club": club.pk, "insider": True, "club_name": own.name}
        path = reverse("club-members", args=[club.slug])
        sending.send(kinds.ASKED, organisers, path, player.pk, **values)
    return own.role in IN_THE_CLUB


def _go_by(club: Club, player: Player, typed: str) -> None:
    """Only the club's own members are kept from sharing a name."""
    try:
        name = names.tidy(typed)
        names.check_not_reserved(name)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from None
    if is_barred(name):
        raise Refusal(str(NAME_BARRED))
    others = club.memberships.exclude(player=player).exclude(role__in=KEPT_OUT)
    taken = (own or site for own, site in others.values_list("name", "player__name"))
    if names.look_key(name) in map(names.look_key, taken):
        raise Refusal(ClubReason.NAME_TAKEN)
    own = "" if name == player.name else name
    if club.memberships.filter(player=player).exclude(name=own).update(name=own):
        limits.spend("renames", player.pk)
        club.copy_names(player=player)


def _enrol(club: Club, player: Player, role: str, *, invited: bool) -> None:
    if role in KEPT_OUT:
        raise Refusal(
            ClubReason.NOT_WELCOME if role == Role.REMOVED else ClubReason.TURNED_DOWN, 403
        )
    if not role and club.memberships.exclude(role__in=KEPT_OUT).count() >= MOST_MEMBERS:
        raise Refusal(ClubReason.CLUB_FULL, most=MOST_MEMBERS)
    role = Role.MEMBER if invited and not club.approves_all else Role.APPLICANT
    club.memberships.update_or_create(player=player, defaults={"role": role})


def _take_out_of_play(club: Club, player: Player) -> None:
    """Someone who is no longer a member must not keep the others waiting."""
    member_left.send(Club, club=club, player=player)
    give_up_seats(player, Table.objects.filter(pk__in=friends_matches(club).values("table")))
    _forget_messages(club, player)


def _forget_messages(club: Club, player: Player) -> None:
    """They would name members, and lead to pages, that the player may no longer see."""
    own = Message.objects.filter(player=player)
    slugs = [path.split("/")[2] for path in own.exclude(path="").values_list("path", flat=True)]
    tables = club.tables.filter(slug__in=slugs)
    own.filter(path__in=[table.get_absolute_url() for table in tables]).delete()
    own.filter(values__club=club.pk).delete()


@transaction.atomic
def leave(club: Club, player: Player) -> None:
    club = Club.objects.lock(club, player.pk)
    if club.role_of(player) == Role.OWNER:
        raise Refusal(ClubReason.HAND_ON_FIRST)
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
        raise Refusal(ClubReason.NO_SUCH_ACTION, 400)
    club, (by, of, becomes) = Club.objects.lock(club, actor.pk, player_id), CHANGES[button]
    member = club.memberships.filter(player=player_id).first()
    if member and member.role == becomes:  # the second half of a double tap
        return
    if club.role_of(actor) not in by:
        raise Refusal(
            ClubReason.ORGANISER_ONLY if Role.ORGANISER in by else ClubReason.OWNER_ONLY, 403
        )
    if not member or member.role not in of:
        raise Refusal(ClubReason.MEMBER_CHANGED)
    if becomes in ORGANISERS and member.player.is_guest:
        raise Refusal(ClubReason.NEEDS_AN_ACCOUNT)
    if becomes == Role.OWNER:
        club.memberships.filter(role=Role.OWNER).update(role=Role.ORGANISER)
    club.memberships.filter(pk=member.pk).update(role=becomes)
    if becomes in KEPT_OUT:
        club.memberships.filter(pk=member.pk).update(since=timezone.now())
        _take_out_of_play(club, member.player)
    _tell_of_role(club, member, becomes)


def _tell_of_role(club: Club, member: Membership, becomes: Role) -> None:
    if becomes in KEPT_OUT:
        kind = kinds.REMOVED if becomes == Role.REMOVED else kinds.TURNED_DOWN
        sending.send(kind, [member.player_id], club=club.pk)
    else:
        kind = kinds.PROMOTED if member.role in IN_THE_CLUB else kinds.LET_IN
        sending.send(kind, [member.player_id], club.get_absolute_url(), club=club.pk)
    Message.objects.filter(
        code=kinds.ASKED.code, about=member.player_id, values__club=club.pk
    ).delete()
