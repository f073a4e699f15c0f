from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.bots.roster import BOTS
from games.play.models import Hand
from games.players.models import Player
from games.rules.rulesets import RULESETS


def rule_sets() -> list[tuple[str, str]]:
    return [(rules.id, rules.name) for rules in RULESETS.values()]


def opponents() -> list[tuple[str, str]]:
    return [(bot.id, bot.name) for bot in BOTS.values()]


class Score(models.Model):
    """A hand that a person won against the computer."""

    hand = models.OneToOneField(Hand, models.CASCADE, related_name="score")
    player = models.ForeignKey(Player, models.CASCADE, related_name="scores")
    rules = models.CharField(max_length=16, choices=rule_sets)
    size = models.PositiveSmallIntegerField("players")
    opponent = models.CharField(max_length=16, choices=opponents)
    outcome = models.CharField(max_length=8)
    points = models.PositiveSmallIntegerField()
    won_at = models.DateTimeField()
    wins_match = models.BooleanField(default=False, help_text="It ended a match of ranked hands.")
    day = models.DateField("daily deal", null=True, blank=True)
    hidden = models.BooleanField(default=False)

    class Meta:
        permissions = [("moderate", "Can hide scores, ban players and settle reports")]
        indexes = [
            models.Index(fields=["points", "id"], name="score_by_points"),
            models.Index(fields=["id"], condition=Q(hidden=True), name="score_hidden"),
            models.Index(fields=["day"], condition=Q(day__isnull=False), name="score_daily"),
        ]

    def __str__(self) -> str:
        return f"{self.points} points by {self.player}"


class Standing(models.Model):
    """A player's row on one board: a cache, which `standings.rebuild` makes anew."""

    board = models.TextField(db_collation="C")
    player = models.ForeignKey(Player, models.CASCADE, related_name="standings", db_index=False)
    value = models.PositiveIntegerField()
    reached_at = models.DateTimeField()
    score = models.ForeignKey(Score, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField(null=True, help_text="When the board's period ends.")
    # Copies of the player's, so that a rank is counted in the index alone.
    guest = models.BooleanField()
    listed = models.BooleanField()

    rank: int  # from `ranking`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_row_a_board")]
        indexes = [
            models.Index(
                fields=["board", "-value", "reached_at", "player"],
                include=["guest"],
                condition=Q(listed=True),
                name="standing_order",
            ),
            models.Index(
                fields=["expires_at"],
                condition=Q(expires_at__isnull=False),
                name="standing_expiry",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.value} on {self.board}"


class Case(models.Model):
    """All the reports on one target: a score, or else the name that a player had."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="cases")
    score = models.OneToOneField(Score, models.CASCADE, null=True, blank=True, related_name="case")
    name = models.TextField("name when reported")
    waiting = models.BooleanField(default=True)
    flag = models.TextField(blank=True, help_text="Why the site itself asks for a look.")
    opened_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "report"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "name"], condition=Q(score=None), name="one_case_a_name"
            )
        ]
        indexes = [models.Index(fields=["opened_at"], condition=Q(waiting=True), name="case_queue")]

    def __str__(self) -> str:
        return f"Score: {self.score}" if self.score else f"Name: {self.name}"


class Report(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports")
    note = models.CharField(max_length=300, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "player's report"
        constraints = [models.UniqueConstraint(fields=["case", "reporter"], name="report_once")]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Act(models.TextChoices):
    HIDE = "hide", "Hid a score"
    RESTORE = "restore", "Restored a score"
    BAN = "ban", "Banned from the boards"
    LIFT = "lift", "Lifted a ban"
    RESET_NAME = "reset name", "Reset a name"
    DISMISS = "dismiss", "Dismissed a report"


class Ruling(models.Model):
    """One act of a moderator. A trigger refuses any change, so it copies what it refers to."""

    made_at = models.DateTimeField("when", default=timezone.now)
    moderator_number = models.BigIntegerField()
    moderator_name = models.TextField("moderator")
    act = models.CharField(max_length=16, choices=Act)
    player_number = models.BigIntegerField()
    player_name = models.TextField("player")
    score_number = models.BigIntegerField(null=True, blank=True)
    detail = models.TextField()
    reason = models.TextField()

    class Meta:
        verbose_name = "log entry"
        verbose_name_plural = "moderation log entries"

    def __str__(self) -> str:
        return f"{self.get_act_display()}: {self.player_name}"


class Notice(models.Model):
    """Tells a player of a ruling, and follows them into an account as their record."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    ruling = models.OneToOneField(Ruling, models.PROTECT, related_name="notice")
    seen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.ruling)
