"""The part of clubs in a player's merge, download and deletion."""

from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext

from games.clubs.models import IN_THE_CLUB, Club, Membership, Role
from games.players.models import Player
from leaderboard.models import Title


def _heir_to(club: Club) -> Membership | None:
    """The organiser of longest standing, or else such a member who has an account."""
    heirs = club.members.filter(player__user__isnull=False).exclude(role=Role.OWNER)
    return (
        heirs.filter(role=Role.ORGANISER).order_by("since").first()
        or heirs.order_by("since").first()
    )


def _hand_on(club: Club) -> None:
    heir = _heir_to(club)
    club.memberships.filter(role=Role.OWNER).delete()
    if heir:
        Membership.objects.filter(pk=heir.pk).update(role=Role.OWNER)
    else:
        club.delete()


def clubs_that_close_with(player: Player) -> list[Club]:
    owned = Club.objects.filter(memberships__player=player, memberships__role=Role.OWNER)
    return [club for club in owned.select_related("title") if not _heir_to(club)]


def _name_known_to(membership: Membership) -> str:
    outsider = membership.club.private and membership.role not in IN_THE_CLUB
    return gettext("A private club") if outsider else str(membership.club)


def _titles_by(player: Player) -> list[tuple[Club, Title]]:
    """The names and descriptions that the player wrote for clubs, and for clubs' tournaments."""
    return [
        (club, title)
        for title in player.titles.order_by("pk")
        for club in Club.objects.filter(Q(title=title) | Q(tournaments__title=title)).distinct()
    ]


def titles_that_outlive(player: Player) -> list[Title]:
    closing = clubs_that_close_with(player)
    return [title for club, title in _titles_by(player) if club not in closing]


@receiver(pre_delete, sender=Player)
def forget(instance: Player, **kwargs: Any) -> None:
    for membership in instance.memberships.filter(role=Role.OWNER):
        _hand_on(membership.club)
    # A club and its tournaments keep their names, for which its owner now answers.
    for club, title in _titles_by(instance):
        owner = club.memberships.get(role=Role.OWNER)
        Title.objects.filter(pk=title.pk).update(author=owner.player_id)
    Title.objects.filter(author=instance).update(name="", description="", hidden=True)


def merge(guest: Player, account: Player) -> None:
    admitted = guest.memberships.filter(role=Role.MEMBER).values("club")
    account.memberships.filter(club__in=admitted, role=Role.APPLICANT).delete()
    guest.memberships.exclude(club__memberships__player=account).update(player=account)


def export(player: Player) -> dict[str, object]:
    clubs = [
        {
            "role": each.role,
            "since": each.since,
            "name": _name_known_to(each),
            "your_name": each.name,
        }
        for each in player.memberships.select_related("club__title").order_by("pk")
    ]
    return {"clubs.json": clubs}
