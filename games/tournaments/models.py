from datetime import datetime

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.models import IN_THE_CLUB, Club, Membership
from games.play.models import Match, new_slug
from games.players.models import FOR_GOOD, Player
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant
from leaderboard.models import Case, Title


class Format(models.TextChoices):
    SWISS = "swiss", _("Swiss")
    DUPLICATE = "duplicate", _("Duplicate")


class Stage(models.TextChoices):
    OPEN = "open", _("Open for entries")
    PLAYING = "playing", _("Under way")
    FINISHED = "finished", _("Finished")


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def seen_by(self, player: Player | None) -> "TournamentQuerySet":
        own = Membership.objects.filter(player=player.pk if player else 0, role__in=IN_THE_CLUB)
        return self.filter(Q(club=None) | Q(club__private=False) | Q(club__in=own.values("club")))

    def under_way(self) -> "TournamentQuerySet":
        return self.filter(stage=Stage.PLAYING)

    def winner_ids(self) -> list[int | None]:
        """A player appears once for each tournament that they won."""
        won = self.filter(stage=Stage.FINISHED, cancelled=False, entries__place=1)
        return list(won.values_list("entries__player", flat=True))


class Tournament(models.Model):
    slug = models.CharField(max_length=16, default=new_slug, unique=True)
    title = models.OneToOneField(Title, models.PROTECT, null=True, blank=True, related_name="+")
    week = models.DateField(null=True, blank=True, unique=True, help_text="The site's own: Monday.")
    organiser = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    club = models.ForeignKey(
        Club, models.CASCADE, null=True, blank=True, related_name="tournaments"
    )

    format = models.CharField(max_length=10, choices=Format)
    rules_id = models.CharField("rules", max_length=16)
    options = models.JSONField(default=dict, blank=True, help_text="House rules that differ.")
    rounds_asked = models.PositiveSmallIntegerField()
    hands = models.PositiveSmallIntegerField(help_text="In a Swiss round.")
    clock = models.PositiveSmallIntegerField(help_text="Seconds a turn, in a Swiss.")
    rated = models.BooleanField(default=False)
    bot = models.CharField(max_length=16, help_text="Everyone's opponent in a duplicate.")
    window = models.DurationField(help_text="How long a duplicate stays open.")
    starts_at = models.DateTimeField(null=True, blank=True, help_text="Or by hand.")
    is_regular = models.BooleanField(default=False, db_default=False, help_text="A club's weekly.")
    late_entries = models.BooleanField(db_default=True, help_text="To a duplicate that has begun.")

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.OPEN)
    rounds = models.PositiveSmallIntegerField(help_text="As many as the field allows.")
    round = models.PositiveSmallIntegerField(default=0, help_text="A Swiss's latest.")
    paired_at = models.DateTimeField(null=True, blank=True, help_text="When that round was.")
    counts_absences = models.BooleanField(
        default=True,
        db_default=True,
        help_text="A bye adds to Buchholz, and an entrant who plays no deal is beaten on each. "
        "Tournaments that were ranked before this rule keep their places without it.",
    )
    closes_at = models.DateTimeField(null=True, blank=True, help_text="A duplicate's window.")
    paused_at = models.DateTimeField(null=True, blank=True)
    cancelled = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=0, help_text="Every change raises it.")
    tended_version = models.PositiveIntegerField(
        default=0, help_text="At which there was last nothing left to do."
    )

    objects = TournamentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=~Q(stage="finished"), name="tournament_running")
        ]

    def __str__(self) -> str:
        if self.week:
            return gettext("Weekly duplicate of %(day)s") % {
                "day": date_format(self.week, gettext("j F"))
            }
        unnamed = (
            gettext("The club's weekly tournament") if self.is_regular else gettext("A tournament")
        )
        return (self.title and self.title.shown_name) or unnamed

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.slug])

    @property
    def rules(self) -> Variant:
        return RULESETS[self.rules_id].with_options(self.options)

    @property
    def is_swiss(self) -> bool:
        return self.format == Format.SWISS

    @property
    def has_results(self) -> bool:
        return self.stage == Stage.FINISHED and not self.cancelled

    @property
    def secret_until(self) -> datetime:
        """Of a duplicate's deals."""
        return self.finished_at or (self.closes_at if not self.paused_at else None) or FOR_GOOD

    @property
    def must_stop(self) -> bool:
        return self.cancelled or self.secret_until <= timezone.now()

    def change(self, **fields: object) -> None:
        """With no fields, it says that its entries or games have changed."""
        Tournament.objects.filter(pk=self.pk).update(version=F("version") + 1, **fields)
        for name, value in fields.items():
            setattr(self, name, value)


class State(models.TextChoices):
    PLAYING = "playing"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


class Entry(models.Model):
    """A player in a tournament. Its figures are a cache of its games."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    state = models.CharField(max_length=10, choices=State, default=State.PLAYING)
    no_shows = models.PositiveSmallIntegerField(default=0)
    shares_browser = models.BooleanField(db_default=False, help_text="By its player's word.")
    withheld = models.BooleanField(db_default=False, help_text="A copy of its case's.")
    case = models.OneToOneField(Case, models.SET_NULL, null=True, blank=True, related_name="+")

    played = models.PositiveSmallIntegerField(default=0, help_text="Rounds or deals behind it.")
    score = models.FloatField(default=0, help_text="Wins, or matchpoints.")
    buchholz = models.FloatField(default=0, help_text="The sum of its opponents' scores.")
    points = models.IntegerField(default=0, help_text="At the cards, less its opponents'.")
    place = models.PositiveIntegerField(null=True, blank=True)

    FIGURES = ("played", "score", "buchholz", "points", "place")
    ORDER = ("place", "-played", "pk")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="enter_once")]
        indexes = [
            models.Index(fields=["tournament", "place", "-played", "id"], name="entry_order")
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class Outcome(models.TextChoices):
    WON = "won", _("Won")
    LOST = "lost", _("Lost")
    BYE = "bye", _("Bye")
    WALKOVER = "walkover", _("Won by forfeit")
    NO_SHOW = "no-show", _("Forfeited")
    UNPLAYED = "unplayed", _("Not played")
    PLAYED = "played", _("Played")  # a duplicate's deal


class Game(models.Model):
    """One entry's part in one round, or its play of one deal. A Swiss match has two."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="games", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="games", db_index=False)
    round = models.PositiveSmallIntegerField()
    opponent = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="+")
    leads = models.BooleanField(default=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="games")
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True)
    score = models.FloatField(default=0)
    points = models.IntegerField(default=0)
    is_second_try = models.BooleanField(db_default=False, help_text="So it counts as not played.")
    hindsight = models.FloatField(db_default=0, help_text="The evidence for it, in a duplicate.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "round"], name="one_game_a_round"),
            models.UniqueConstraint(fields=["entry", "opponent"], name="meet_once"),
            models.UniqueConstraint(fields=["entry"], condition=Q(outcome="bye"), name="one_bye"),
            models.UniqueConstraint(
                fields=["entry"], condition=Q(outcome=""), name="one_game_at_a_time"
            ),
        ]
        indexes = [
            models.Index(fields=["tournament", "round", "-score"], name="games_of_a_round"),
            models.Index(fields=["tournament"], condition=Q(outcome=""), name="game_going_on"),
        ]

    def __str__(self) -> str:
        return f"Round {self.round} of entry {self.entry_id}"

    @property
    def seat(self) -> int:
        return 0 if self.leads else 1


class Deal(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    deck = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="deal_once")]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Act(models.TextChoices):
    STARTED = "started", _("%(name)s started the tournament.")
    PAUSED = "paused", _("%(name)s paused it.")
    RESUMED = "resumed", _("%(name)s resumed it.")
    CANCELLED = "cancelled", _("%(name)s cancelled it.")
    REMOVED = "removed", _("%(name)s removed %(player)s.")
    TOO_FEW = "too few", _("It was cancelled, as too few players came.")
    ABSENT = "absent", _("%(player)s was withdrawn, after two forfeits.")


class LogEntry(models.Model):
    """What an organiser did, or the site in their place."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    act = models.CharField(max_length=10, choices=Act)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.act
