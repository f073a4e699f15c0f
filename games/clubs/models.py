from django.db import models
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.reasons import ClubReason
from games.play.models import Table, new_slug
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

    objects = ClubQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title.shown_name or gettext("A club")

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.slug])

    @property
    def members(self) -> "QuerySet[Membership]":
        return self.memberships.filter(role__in=IN_THE_CLUB)

    def add_table(self, table: Table) -> None:
        self.tables.add(table)
        # Read from the row, which the owner may have changed since this was loaded.
        private = Club.objects.filter(pk=self.pk).values("private")
        Table.objects.filter(pk=table.pk).update(members_only=private)

    def role_of(self, player: Player | None) -> str:
        own = self.memberships.filter(player=player.pk if player else 0)
        return own.values_list("role", flat=True).first() or ""


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="member_once"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        ]

    def __str__(self) -> str:
        return f"Player {self.player_id} in club {self.club_id}"
