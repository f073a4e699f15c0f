from datetime import datetime

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.daily import calendar
from games.play.models import Hand
from games.players.models import Player
from games.rules.cards import Cards
from games.rules.moves import parse_move
from games.rules.records import Record
from games.rules.rulesets import ARCADE
from leaderboard.boards import DAILY, Board


class Archive(models.Model):
    """The one row that says how far back the deals go, fixed at the site's first start."""

    first_day = models.DateField()

    def __str__(self) -> str:
        return f"From {self.first_day}"


class DailyDeal(models.Model):
    """A day's deal. Once stored, this deck rules, whatever the secret or the search would say."""

    day = models.DateField(primary_key=True)
    deck = models.TextField()
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    par_moves = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Daily Gin, {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily-day", args=[self.day])

    @property
    def cards(self) -> Cards:
        return tuple(self.deck.split())

    @property
    def board(self) -> str:
        return Board(DAILY, day=self.day).key

    @property
    def closes_at(self) -> datetime:
        return calendar.closes_at(self.day)

    @property
    def is_secret(self) -> bool:
        return timezone.now() < self.closes_at

    def par_record(self) -> Record:
        return Record(ARCADE, 2, 0, self.cards, tuple(map(parse_move, self.par_moves)))


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def counted(self) -> "AttemptQuerySet":
        return self.filter(ranked=True, finished_at__isnull=False)

    def at_table(self) -> "AttemptQuerySet":
        return self.filter(finished_at=None, hand__match__ending="")

    def can_still_count(self) -> "AttemptQuerySet":
        return self.at_table().filter(ranked=True, deal__gte=calendar.oldest_open_day())


class Attempt(models.Model):
    deal = models.ForeignKey(DailyDeal, models.PROTECT, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    hand = models.OneToOneField(Hand, models.CASCADE, related_name="attempt")
    ranked = models.BooleanField()
    finished_at = models.DateTimeField(null=True, blank=True)
    won = models.BooleanField(default=False)
    points = models.PositiveSmallIntegerField(default=0, help_text="The player's: 0 for a loss.")

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal"], condition=Q(ranked=True), name="one_ranked_a_day"
            )
        ]
        indexes = [
            models.Index(
                fields=["deal"],
                condition=Q(ranked=True, finished_at=None),
                name="attempt_open",
            )
        ]

    def __str__(self) -> str:
        return f"{'Ranked' if self.ranked else 'Practice'} attempt on {self.deal_id}"
