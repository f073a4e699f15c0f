"""The part of tournaments in a player's profile, download and deletion."""

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.clubs.models import Club
from games.clubs.signals import member_left
from games.players.models import Player
from games.tournaments.models import Entry, Stage, State, Tournament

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


@receiver(member_left)
def withdraw_from_the_clubs(club: Club, player: Player, **kwargs: Any) -> None:
    withdraw(player.entries.filter(tournament__club=club))


@receiver(pre_delete, sender=Player)
def forget(instance: Player, **kwargs: Any) -> None:
    withdraw_everywhere(instance)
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
        "state", "withheld", *Entry.FIGURES, id_of_tournament=F("tournament__slug")
    )
    return {"tournaments.json": list(entries)}
