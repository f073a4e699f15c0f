from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.play.models import Match, Table
from games.players.models import Player
from games.ratings.skill import START, SYSTEM, Skill


class Rating(models.Model):
    """A player's rating in one game: a cache of their last change."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    rules_id = models.CharField("rules", max_length=16)
    mu = models.FloatField(default=START)
    sigma = models.FloatField(default=SYSTEM.start_sigma)
    matches = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "rules_id"], name="one_rating_a_game")
        ]

    def __str__(self) -> str:
        return f"{self.mu:.0f} in {self.rules_id}"

    def skill_at(self, time: datetime) -> Skill:
        return SYSTEM.after_absence(Skill(self.mu, self.sigma), time - self.played_at)

    @property
    def skill(self) -> Skill:
        return self.skill_at(timezone.now())


class RatingChange(models.Model):
    """What a match did to one rating; or a moderator's correction, which cancels another change."""

    # It outlives its player, so that the others' changes in the match can still be checked.
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="rating_changes", db_index=False
    )
    rules_id = models.CharField("rules", max_length=16)
    match = models.ForeignKey(
        Match, models.CASCADE, null=True, related_name="rating_changes", db_index=False
    )
    seat = models.PositiveSmallIntegerField(null=True)
    corrects = models.OneToOneField("self", models.CASCADE, null=True, related_name="correction")
    at = models.DateTimeField()
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seat"], name="rated_once"),
            models.CheckConstraint(
                condition=Q(match=None, corrects__isnull=False)
                | Q(match__isnull=False, corrects=None),
                name="change_has_one_cause",
            ),
        ]
        indexes = [models.Index(fields=["player", "rules_id", "id"], name="changes_in_order")]

    def __str__(self) -> str:
        return f"{self.points:+d} in {self.rules_id}"

    @property
    def before(self) -> Skill:
        return Skill(self.mu_before, self.sigma_before)

    @property
    def after(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        """As the figures shown before and after it differ."""
        return self.after.value - self.before.value


class Seek(models.Model):
    """A player in the queue for a quick match. Once paired, it points the way to the table."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="seek")
    rules_id = models.CharField("rules", max_length=16)
    rating = models.IntegerField()
    last_opponent = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    since = models.DateTimeField(help_text="Later than now while a no-show is held back.")
    seen_at = models.DateTimeField()
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(
                fields=["rules_id", "rating", "id"], condition=Q(table=None), name="seek_by_rating"
            )
        ]

    def __str__(self) -> str:
        return f"Seek of player {self.player_id}"
