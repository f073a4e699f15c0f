from django.db import models
from django.utils import timezone

from games.players.models import Player


class SpentPromise(models.Model):
    """A promise that a form brought. It outlives its hand, so that it can never deal again."""

    promise = models.CharField(max_length=64, primary_key=True)
    spent_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.promise


class StandingCut(models.Model):
    """A player's cut for the next match that a pairing deals them, and the secret promised."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=64)
    cut = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Cut of player {self.player_id}"


class Sighting(models.Model):
    """Someone has looked at a deal that is still secret from others."""

    deal = models.CharField(max_length=64, help_text="A keyed hash of its deck.")
    browser = models.CharField(max_length=32)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="sightings")
    every_card = models.BooleanField(help_text="As a moderator, and not from a seat.")
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["browser", "deal"], name="sighting_by_browser")]

    def __str__(self) -> str:
        return f"Sighting {self.pk}"
