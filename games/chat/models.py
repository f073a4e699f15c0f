from django.db import models
from django.utils import timezone

from games.players.models import Player
from leaderboard.models import Title

LONGEST = 200  # characters


class Line(models.Model):
    """It names its room's address and has no key to it, so saying it locks no table and no club."""

    room = models.TextField()
    author = models.ForeignKey(Player, models.CASCADE, related_name="lines")
    text = models.CharField(max_length=LONGEST)
    said_at = models.DateTimeField(default=timezone.now)
    report = models.OneToOneField(
        Title, models.SET_NULL, null=True, related_name="+", help_text="What moderators judge."
    )

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["room", "id"], name="lines_in_order")]

    def __str__(self) -> str:
        return f"Line {self.pk}"
