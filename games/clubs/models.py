from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.reasons import ClubReason
from games.play.models import Participant, Seat, Table, new_slug
from games.players.identity import Identity, identity_of
from games.players.models import Player
from games.players.refusals import Refusal
from leaderboard.models import Title


class Role(models.TextChoices):
    OWNER = "owner", _("Owner")
    ORGANISER = "organiser", _("Organiser")
    MEMBER = "member", _("Member")
    APPLICANT = "applicant", _("Asking to join")
    REFUSED = "refused", _("Turned down")
    REMOVED = "removed", _("Removed")


ORGANISERS = (Role.OWNER, Role.ORGANISER)
IN_THE_CLUB = (*ORGANISERS, Role.MEMBER)
KEPT_OUT = (Role.REFUSED, Role.REMOVED)  # The link does not let them straight back in.


class Weekly(models.TextChoices):
    """What a club holds at its regular time. The others are a tournament's formats."""

    TABLE = "", _("A game at the club's table")
    SWISS = "swiss", _("A tournament where everyone plays at once")
    DUPLICATE = "duplicate", _("A tournament with the same deals for everyone")


class ClubQuerySet(models.QuerySet["Club"]):
    def lock(self, club: "Club", *player_ids: int) -> "Club":
        """The club afresh. The players are locked first, as they are everywhere."""
        if len(Player.objects.filter(pk__in=player_ids).locked()) < len(set(player_ids)):
            raise Refusal(ClubReason.MEMBER_CHANGED)
        return self.select_for_update(no_key=True).get(pk=club.pk)


class Club(models.Model):
    slug = models.CharField(max_length=16, default=new_slug, unique=True)
    title = models.OneToOneField(Title, models.PROTECT, related_name="+")
    private = models.BooleanField(default=False, help_text="Outsiders see nothing of it.")
    invitation = models.CharField(max_length=16, default=new_slug, help_text="Its link's secret.")
    approves_all = models.BooleanField(default=False, help_text="Even those who have the link.")
    usual_table = models.JSONField(help_text="As the fields of the form for a new table.")
    tables = models.ManyToManyField(Table, related_name="clubs", help_text="Its tournaments' too.")
    video_call = models.URLField(blank=True, db_default="", max_length=500)

    time_zone = models.TextField(default="UTC", db_default="UTC")
    meets_on = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Monday is 0.")
    meets_at = models.TimeField(null=True, blank=True, help_text="By the club's own clocks.")
    weekly = models.CharField(max_length=10, choices=Weekly, blank=True, db_default="")
    next_meeting = models.DateTimeField(null=True, blank=True, db_index=True)
    reminded_of = models.DateTimeField(null=True, blank=True, help_text="The latest such meeting.")

    objects = ClubQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title.shown_name or gettext("A club")

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.slug])

    @property
    def members(self) -> "QuerySet[Membership]":
        return self.memberships.filter(role__in=IN_THE_CLUB)

    @property
    def link(self) -> str:
        """The one that joins the club and takes a seat."""
        return reverse("invited", args=[self.slug, self.invitation])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def meeting_day(self) -> str:
        return "" if self.meets_on is None else str(WEEKDAYS[self.meets_on])

    def meeting_after(self, moment: datetime) -> datetime | None:
        """Weeks are counted on the club's own calendar, so daylight saving moves nothing."""
        if self.meets_on is None or self.meets_at is None:
            return None
        today = moment.astimezone(self.zone).date()
        first = today + timedelta(days=(self.meets_on - today.weekday()) % 7)
        days = (first, first + timedelta(weeks=1))
        times = (datetime.combine(day, self.meets_at, self.zone).astimezone(UTC) for day in days)
        return next(each for each in times if each > moment)

    def copy_names(self, *, table: Table | None = None, player: Player | None = None) -> None:
        """To those seats at its tables, so that showing a table asks nothing of the club."""
        own = self.memberships.filter(player=OuterRef("player")).values("name")
        players = (self.memberships.filter(player=player) if player else self.members).values(
            "player"
        )
        seats = Seat.objects.filter(table__clubs=self, player__in=players)
        played = Participant.objects.filter(match__table__clubs=self, player__in=players)
        if table:
            seats, played = seats.filter(table=table), played.filter(match__table=table)
        for rows in (seats, played):
            rows.update(club_name=Subquery(own))

    def add_table(self, table: Table) -> None:
        self.tables.add(table)
        # Read from the row, which the owner may have changed since this was loaded.
        private = Club.objects.filter(pk=self.pk).values("private")
        Table.objects.filter(pk=table.pk).update(members_only=private)
        self.copy_names(table=table)

    def role_of(self, player: Player | None) -> str:
        own = self.memberships.filter(player=player.pk if player else 0)
        return own.values_list("role", flat=True).first() or ""


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    since = models.DateTimeField(default=timezone.now)
    name = models.TextField(blank=True, db_default="", help_text="What the other members read.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="member_once"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        ]

    def __str__(self) -> str:
        return f"Player {self.player_id} in club {self.club_id}"

    def identity(self, *, insider: bool) -> Identity:
        until = self.since if self.role in KEPT_OUT else None
        return identity_of(self.player, insider=insider, until=until, club_name=self.name)
