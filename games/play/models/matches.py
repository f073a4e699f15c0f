from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from games.play.models.tables import SeatField, Table
from games.play.policies import POLICIES, Kind, Policy
from games.players.models import Player
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

DAY = 24 * 60 * 60


class Ending(models.TextChoices):
    PLAYED_OUT = "played out"
    RESIGNED = "resigned"
    LEFT = "left"  # where leaving loses
    TIMED_OUT = "timed out"  # these two end only a strict match
    REMOVED = "removed"  # by the organiser of its tournament
    CALLED_OFF = "called off"  # someone never moved
    PEOPLE_OUT = "people out"  # only bots were left in it
    ABANDONED = "abandoned"  # its table closed first


class Match(models.Model):
    """It exists from the moment that its terms are chosen, and starts at the first deal."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="matches")
    current = models.BooleanField(default=True, help_text="The latest at its table.")

    kind = models.CharField(max_length=16, choices=Kind)
    rules_id = models.CharField("rules", max_length=16)
    options = models.JSONField(default=dict, blank=True, help_text="House rules that differ.")
    size = models.PositiveSmallIntegerField(default=2)
    target = models.PositiveSmallIntegerField(default=100)
    length = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="In hands, where a tournament has fixed it."
    )
    bot = models.CharField(max_length=16, help_text="Plays every seat that no person is playing.")
    clock = models.PositiveIntegerField(default=0, help_text="Seconds a turn, or 0.")

    started_at = models.DateTimeField(null=True, blank=True)
    ranked = models.BooleanField(default=True, help_text="Every hand so far was ranked.")
    totals = ArrayField(models.IntegerField(), default=list, help_text="A cache of its hands.")
    to_move = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A cache too.")
    deadline = models.DateTimeField(null=True, blank=True)
    thinking_since = models.DateTimeField(
        null=True, blank=True, help_text="A bot's turn waits for its job."
    )
    reminded = models.BooleanField(
        default=False, help_text="Its player has been told of this turn."
    )
    paused_at = models.DateTimeField(null=True, blank=True)

    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    winner = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The first seat of the side that won."
    )

    TERMS = ("rules_id", "options", "size", "target", "bot", "clock")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=Q(current=True), name="one_current_match"
            ),
            models.CheckConstraint(
                condition=Q(ending="", ended_at=None, current=True)
                | (~Q(ending="") & Q(ended_at__isnull=False, deadline=None)),
                name="match_runs_or_has_ended",
            ),
        ]
        indexes = [
            models.Index(fields=["started_at"], name="match_start"),
            models.Index(
                fields=["deadline"], condition=Q(deadline__isnull=False), name="match_deadline"
            ),
            models.Index(
                fields=["thinking_since"],
                condition=Q(thinking_since__isnull=False),
                name="match_thinking",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.pk}"

    @property
    def rules(self) -> Variant:
        rules = RULESETS[self.rules_id].with_options(self.options)
        return rules.lasting(self.length) if self.length else rules

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else self.rules.side_of(self.winner, self.size)

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def over_days(self) -> bool:
        """Nobody is expected to stay at its table."""
        return self.clock >= DAY


class MatchResult(models.TextChoices):
    """What a match counts as on a person's record."""

    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"
    LEFT = "left"  # while someone else was still playing


class Participant(models.Model):
    """A person or a bot in one seat of a match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="participants", db_index=False)
    number: SeatField = models.PositiveSmallIntegerField("seat")
    side = ArrayField(models.PositiveSmallIntegerField(), help_text="This seat and its partners'.")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="participations"
    )
    is_bot = models.BooleanField(default=False)
    club_name = models.TextField(default="", db_default="", help_text="A copy, at a club's table.")
    stood_in_at = models.DateTimeField(
        null=True, blank=True, help_text="When a bot first moved for this person."
    )
    no_show = models.BooleanField(default=False, help_text="They had the match called off.")
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    result = models.CharField(
        max_length=8, choices=MatchResult, blank=True, help_text="Blank where it does not count."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_participant_a_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_a_match"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of match {self.match_id}"

    def is_player(self, player_id: int | None) -> bool:
        return player_id is not None and self.player_id == player_id

    def gave_up(self, policy: Policy) -> bool:
        """For good: unless leaving loses the match, one who leaves may come back."""
        left = policy.leaving_loses and self.result == MatchResult.LEFT
        return left or self.result == MatchResult.RESIGNED


class Slowness(models.Model):
    """One row: when a worker, on any machine, last kept play waiting."""

    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_slowness")]

    def __str__(self) -> str:
        return self.at.isoformat()
