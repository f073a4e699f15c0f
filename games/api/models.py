from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.players.models import Player


class Scope(models.TextChoices):
    READ = "read", _("Read my history")
    PLAY = "play", _("Play matches")


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(_("name"), max_length=40)
    digest = models.CharField(max_length=64, unique=True, help_text="The secret's SHA-256.")
    scopes = ArrayField(models.CharField(max_length=8, choices=Scope))
    made_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True, blank=True)
    revoked = models.BooleanField(
        default=False, help_text="The row stays, so that a repeated POST cannot revive it."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def scope_labels(self) -> list[str]:
        return [str(Scope(scope).label) for scope in self.scopes]
