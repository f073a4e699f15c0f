from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.players import friends
from games.players.models import Player


class MessageQuerySet(models.QuerySet["Message"]):
    def of(self, player_id: int | None) -> "MessageQuerySet":
        """The latest first. A block silences the other player's challenges and arrivals."""
        own = self.filter(~friends.blocked_with(player_id, "about"), player=player_id or 0)
        return own.select_related("about").order_by("-pk")


class Message(models.Model):
    """Something that happened to a player's games while they looked elsewhere."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    code = models.CharField(max_length=32)
    values = models.JSONField(default=dict)
    about = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", help_text="Whoever caused it."
    )
    path = models.TextField(blank=True, help_text="Where to act on it. Going there reads it.")
    made_at = models.DateTimeField(default=timezone.now)
    is_read = models.BooleanField(default=False)

    objects = MessageQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player"], condition=Q(is_read=False), name="message_unread")
        ]

    def __str__(self) -> str:
        return f"{self.code} for player {self.player_id}"


class PushSubscription(models.Model):
    """A browser that has asked for notifications."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.TextField(unique=True)
    keys = models.JSONField(help_text="The browser's, to encrypt for it.")
    language = models.CharField(max_length=8)
    site = models.TextField(help_text="The address at which it asked.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Browser of player {self.player_id}"
