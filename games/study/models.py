from functools import cached_property

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.bots.puzzles import puzzle
from games.play.models import Hand, Match
from games.players.models import Player
from games.ratings.skill import Skill


class Status(models.TextChoices):
    SERVED = "served"
    UNTESTED = "untested"  # It came with an upgrade, and waits for the tests that new ones pass.
    FAILED = "failed"  # Its wrong answers are yet to be refunded.
    RETIRED = "retired"


class Puzzle(models.Model):
    key = models.CharField(max_length=32, help_text="A hash of its position.")
    rules_id = models.CharField("rules", max_length=16)
    theme = models.CharField(max_length=16)
    line = models.JSONField(help_text="As `manage.py puzzles` prints it.")
    mu = models.FloatField()
    sigma = models.FloatField()
    added_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=8, choices=Status, db_default=Status.UNTESTED)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key"], name="puzzle_key")]
        indexes = [
            models.Index(fields=["rules_id", "mu"], name="puzzle_by_rating"),
            models.Index(fields=["status", "id"], name="puzzle_by_status"),
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.pk])

    @property
    def is_withdrawn(self) -> bool:
        return self.status in (Status.FAILED, Status.RETIRED)

    @cached_property
    def content(self) -> puzzle.Puzzle:
        return puzzle.Puzzle.from_json(self.line)

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class PuzzleOfTheDay(models.Model):
    day = models.DateField(primary_key=True)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="days")

    def __str__(self) -> str:
        return f"Puzzle of {self.day}"


class Answer(models.Model):
    """A player's one go at a puzzle. Their latest holds their rating and their run."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="answers")
    move = models.TextField()
    correct = models.BooleanField()
    answered_at = models.DateTimeField(default=timezone.now)
    puzzle_mu = models.FloatField(help_text="Before the answer.")
    puzzle_sigma = models.FloatField()
    refunded = models.BooleanField(db_default=False, help_text="Wrong, at a puzzle since retired.")

    # These follow from the player's answers up to this one.
    mu = models.FloatField()
    sigma = models.FloatField()
    change = models.SmallIntegerField()
    run = models.PositiveIntegerField(help_text="Right answers in a row.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_answer_each")]
        indexes = [models.Index(fields=["player", "-id"], name="latest_answer")]

    def __str__(self) -> str:
        return f"Answer {self.pk}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class Retry(models.Model):
    """A hand that was played on from the middle of another."""

    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True, related_name="retry")
    source = models.ForeignKey(Hand, models.SET_NULL, null=True, blank=True, related_name="retries")
    seat = models.PositiveSmallIntegerField(help_text="The one taken, in the source's match.")
    shuffled = models.BooleanField()

    def __str__(self) -> str:
        return f"Retry in hand {self.hand_id}"


class MatchReview(models.Model):
    """One seat's match as a whole. A job writes it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    progress = models.PositiveSmallIntegerField(default=0, help_text="Percent.")
    done = models.BooleanField(default=False)
    hands = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="one_match_review")]
        indexes = [
            models.Index(fields=["id"], condition=Q(done=False), name="match_review_waiting")
        ]

    def __str__(self) -> str:
        return f"Review of seat {self.seat} in match {self.match_id}"


class PlayerStatistics(models.Model):
    """A cache of what a player's hands add up to, made when they first open the page."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    counts = models.JSONField(default=dict, help_text="By game and table size, then by opponent.")
    uncounted = ArrayField(models.BigIntegerField(), default=list, help_text="Ids of hands.")
    counting = models.BooleanField(default=False, help_text="A job is at work on a backlog.")

    class Meta:
        verbose_name_plural = "player statistics"
        indexes = [models.Index(fields=["player"], condition=Q(counting=True), name="counting")]

    def __str__(self) -> str:
        return f"Statistics of player {self.player_id}"
