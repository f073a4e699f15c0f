from enum import StrEnum
from typing import TypedDict

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from leaderboard.models.scores import Score


class Flag(StrEnum):
    PAR = "par"
    FARMING = "farming"
    HINDSIGHT = "hindsight"  # Only this one holds a result back.


OF_FARMING = Q(flag=Flag.FARMING.value)
OF_HINDSIGHT = Q(flag=Flag.HINDSIGHT.value)
OF_A_NAME = Q(score=None, title=None) & ~OF_FARMING & ~OF_HINDSIGHT


class Title(models.Model):
    """A name and a description that a player gave to something, such as a club.

    An edit makes a new one, so that a report keeps the words that it was about.
    """

    name = models.CharField(max_length=60)
    description = models.TextField(blank=True)
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="titles")
    hidden = models.BooleanField(default=False)
    is_chat = models.BooleanField(
        default=False, db_default=False, help_text="A reported line, described by those around it."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        """Blank once a moderator has hidden it, or its author has cleared it."""
        return "" if self.hidden else self.name


class Case(models.Model):
    """All the reports on one target: a score, a duplicate, rated wins, a name or a title."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="cases")
    score = models.OneToOneField(Score, models.CASCADE, null=True, blank=True, related_name="case")
    title = models.OneToOneField(Title, models.CASCADE, null=True, blank=True, related_name="case")
    name = models.TextField(_("name when reported"))
    search_key = models.TextField(db_default="", editable=False)
    waiting = models.BooleanField(_("waiting"), default=True)
    flag = models.TextField(blank=True, help_text="Why the site itself asks for a look.")
    flag_values = models.JSONField(db_default={}, editable=False)
    withheld = models.BooleanField(db_default=False, help_text="Its result is off its ranking.")
    opened_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        constraints = [
            models.UniqueConstraint(
                fields=["player", "name"], condition=OF_A_NAME, name="one_case_a_name"
            ),
            models.UniqueConstraint(
                fields=["player"], condition=OF_FARMING, name="one_farming_case"
            ),
        ]
        indexes = [models.Index(fields=["opened_at"], condition=Q(waiting=True), name="case_queue")]

    def __str__(self) -> str:
        if self.score:
            return gettext("Score: %(score)s") % {"score": self.score}
        if self.title and self.title.is_chat:
            return gettext("Chat: %(name)s") % {"name": self.title}
        if self.title:
            return gettext("Title: %(name)s") % {"name": self.title}
        if self.is_of_farming:
            return gettext("Rated wins: %(name)s") % {"name": self.name}
        if self.flag == Flag.HINDSIGHT:
            return gettext("Duplicate: %(name)s") % {"name": self.name}
        return gettext("Name: %(name)s") % {"name": self.name}

    @property
    def is_of_farming(self) -> bool:
        return self.flag == Flag.FARMING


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
    HIDE = "hide", _("Hid a score")
    RESTORE = "restore", _("Restored a score")
    BAN = "ban", _("Banned from the boards")
    LIFT = "lift", _("Lifted a ban")
    RESET_NAME = "reset name", _("Reset a name")
    RESTORE_NAME = "restore name", _("Restored a name")
    ALLOW_NAME = "allow name", _("Allowed a name")
    BAR_NAME = "bar name", _("Barred a name")
    HIDE_TITLE = "hide title", _("Hid some text")
    RESTORE_TITLE = "restore title", _("Restored some text")
    CLEAR = "clear", _("Cleared a held result")
    KEEP_OFF = "keep off", _("Kept a result off its ranking")
    DISMISS = "dismiss", _("Dismissed a report")
    REOPEN = "reopen", _("Reopened a report")
    BAR_RATED = "bar rated", _("Barred from rated play")
    ALLOW_RATED = "allow rated", _("Allowed rated play")
    REFUND = "refund", _("Refunded a player's victims")
    UNDO_REFUND = "undo refund", _("Cancelled a refund")
    REPAY = "repay", _("Returned rating points")
    UNDO_REPAY = "undo repay", _("Took back returned points")


class RulingValues(TypedDict, total=False):
    """What it takes to tell of an act, and to undo it. Times are in ISO format."""

    points: int
    won_at: str
    until: str  # a ban's end, after the act; "" for no ban
    was_until: str  # and before it
    name: str  # the one that was reported, reset, restored, allowed or barred
    name_digest: str  # stands for a barred or allowed name, once its player is deleted
    new_name: str
    title: int  # whose name is `name`
    chat: bool  # That title is a line of chat.
    has_account: bool
    settled: list[int]  # the cases that the act took out of the queue
    case: int  # of a held result
    farming: bool  # the report was of rated wins
    corrections: list[int]  # those that the act made to this player's ratings
    moved: dict[str, int]  # what they came to, by game
    victims: list[int]  # the entries of the others whom a refund touched


class Ruling(models.Model):
    """One act of a moderator, with copies of what it refers to.

    A trigger refuses any change, except the one that erases a deleted person's name.
    """

    made_at = models.DateTimeField(_("when"), default=timezone.now)
    moderator_number = models.BigIntegerField()
    moderator_name = models.TextField(_("moderator"))
    act = models.CharField(_("act"), max_length=16, choices=Act)
    player_number = models.BigIntegerField()
    player_name = models.TextField(_("player"))
    score_number = models.BigIntegerField(null=True, blank=True)
    reason = models.TextField(_("reason"))
    values = models.JSONField(db_default={}, editable=False)
    undoes = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="undone_by"
    )
    search_key = models.TextField(db_default="", editable=False)

    class Meta:
        verbose_name = _("log entry")
        verbose_name_plural = _("moderation log entries")

    def __str__(self) -> str:
        return f"{self.get_act_display()}: {self.shown_player}"

    @property
    def shown_player(self) -> str:
        deleted = gettext("Deleted player %(number)d") % {"number": self.player_number}
        return self.player_name or deleted

    @property
    def shown_moderator(self) -> str:
        deleted = gettext("Deleted moderator %(number)d") % {"number": self.moderator_number}
        return self.moderator_name or deleted

    @property
    def name(self) -> str:
        """The name that the act concerned."""
        return str(self.values.get("name", self.player_name))


class Notice(models.Model):
    """A ruling on a player's record, which follows them into an account."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    ruling = models.OneToOneField(Ruling, models.PROTECT, related_name="notice")

    def __str__(self) -> str:
        return str(self.ruling)
