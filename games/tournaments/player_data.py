"""The part of clubs and tournaments in a player's profile, download and deletion."""

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext

from games.players.models import Player
from games.tournaments.models import (
    IN_THE_CLUB,
    Club,
    Entry,
    Membership,
    Role,
    Stage,
    State,
    Tournament,
)
from leaderboard.models import Title

LISTED = 10


def withdraw(entries: QuerySet[Entry]) -> None:
    """For a caller who has locked the player, and so may not lock a tournament.

    The new version has `housekeep` see to their tables.
    """
    playing = entries.filter(state=State.PLAYING).exclude(tournament__stage=Stage.FINISHED)
    tournaments = list(playing.values_list("tournament", flat=True))
    playing.update(state=State.WITHDRAWN)
    Tournament.objects.filter(pk__in=tournaments).update(version=F("version") + 1)


def withdraw_everywhere(player: Player) -> None:
    withdraw(player.entries.all())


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


def _clubs_titles_by(player: Player) -> list[tuple[Club, Title]]:
    """The names and descriptions that the player wrote for clubs, and for clubs' tournaments."""
    clubs = Club.objects.filter(title__author=player).select_related("title")
    events = Tournament.objects.filter(title__author=player).select_related("club", "title")
    return [
        *((club, club.title) for club in clubs),
        *((each.club, each.title) for each in events if each.club and each.title),
    ]


def clubs_that_close_with(player: Player) -> list[Club]:
    owned = Club.objects.filter(memberships__player=player, memberships__role=Role.OWNER)
    return [club for club in owned.select_related("title") if not _heir_to(club)]


def titles_that_outlive(player: Player) -> list[Title]:
    closing = clubs_that_close_with(player)
    return [title for club, title in _clubs_titles_by(player) if club not in closing]


@receiver(pre_delete, sender=Player)
def forget(instance: Player, **kwargs: Any) -> None:
    withdraw_everywhere(instance)
    for membership in instance.memberships.filter(role=Role.OWNER):
        _hand_on(membership.club)
    # A club and its tournaments keep their names, for which its owner now answers.
    for club, title in _clubs_titles_by(instance):
        owner = club.memberships.get(role=Role.OWNER)
        Title.objects.filter(pk=title.pk).update(author=owner.player_id)
    Title.objects.filter(author=instance).update(name="", description="", hidden=True)
    unattended = instance.tournaments.filter(club=None, stage=Stage.OPEN, starts_at=None)
    paused = instance.tournaments.filter(club=None, paused_at__isnull=False)
    (unattended | paused).update(cancelled=True, version=F("version") + 1)


def places_of(player: Player, reader: Player | None) -> list[Entry]:
    shown = Tournament.objects.seen_by(reader).filter(stage=Stage.FINISHED, cancelled=False)
    placed = player.entries.filter(tournament__in=shown, place__isnull=False)
    latest = placed.select_related("tournament__title").order_by("-tournament__finished_at")
    return list(latest[:LISTED])


def _name_known_to(membership: Membership) -> str:
    outsider = membership.club.private and membership.role not in IN_THE_CLUB
    return gettext("A private club") if outsider else str(membership.club)


def export(player: Player) -> dict[str, object]:
    entries = player.entries.order_by("pk").values(
        "state", *Entry.FIGURES, id_of_tournament=F("tournament__slug")
    )
    clubs = [
        {"role": each.role, "since": each.since, "name": _name_known_to(each)}
        for each in player.memberships.select_related("club__title").order_by("pk")
    ]
    return {"tournaments.json": list(entries), "clubs.json": clubs}
