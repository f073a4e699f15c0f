"""The part of clubs and tournaments in a player's merge, profile, download and deletion."""

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.players.models import Player
from games.tournaments.models import Club, Entry, Membership, Role, Stage, State, Tournament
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


def merge(guest: Player, account: Player) -> None:
    """Where both entered, the guest's entry is left behind, and withdrawn with the guest."""
    guest.entries.exclude(tournament__entries__player=account).update(player=account)
    if account.is_bot:
        withdraw_everywhere(account)
    admitted = guest.memberships.filter(role=Role.MEMBER).values("club")
    account.memberships.filter(club__in=admitted, role=Role.APPLICANT).delete()
    guest.memberships.exclude(club__memberships__player=account).update(player=account)


def _hand_on(club: Club) -> None:
    """To the organiser of longest standing, or else such a member who has an account."""
    club.memberships.filter(role=Role.OWNER).delete()
    heirs = club.members.filter(player__user__isnull=False).order_by("since")
    if heir := heirs.filter(role=Role.ORGANISER).first() or heirs.first():
        Membership.objects.filter(pk=heir.pk).update(role=Role.OWNER)
    else:
        club.delete()


@receiver(pre_delete, sender=Player)
def forget(instance: Player, **kwargs: Any) -> None:
    withdraw_everywhere(instance)
    for membership in instance.memberships.filter(role=Role.OWNER):
        _hand_on(membership.club)
    # A club keeps its name, for which its owner now answers. Other titles go with their author.
    for club in Club.objects.filter(title__author=instance):
        owner = club.memberships.get(role=Role.OWNER)
        Title.objects.filter(pk=club.title_id).update(author=owner.player_id)
    Title.objects.filter(author=instance).update(name="", description="", hidden=True)
    unattended = instance.tournaments.filter(club=None, stage=Stage.OPEN, starts_at=None)
    paused = instance.tournaments.filter(club=None, paused_at__isnull=False)
    (unattended | paused).update(cancelled=True, version=F("version") + 1)


def places_of(player: Player, reader: Player | None) -> list[Entry]:
    shown = Tournament.objects.seen_by(reader).filter(stage=Stage.FINISHED, cancelled=False)
    placed = player.entries.filter(tournament__in=shown, place__isnull=False)
    latest = placed.select_related("tournament__title").order_by("-tournament__finished_at")
    return list(latest[:LISTED])


def export(player: Player) -> dict[str, object]:
    entries = player.entries.order_by("pk").values(
        "state", *Entry.FIGURES, id_of_tournament=F("tournament__slug")
    )
    clubs = player.memberships.order_by("pk").values("role", "since", name=F("club__title__name"))
    return {"tournaments.json": list(entries), "clubs.json": list(clubs)}
