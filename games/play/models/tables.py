import secrets
from typing import TypeAlias

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.players.models import Player
from games.rules.deals import new_secret
from games.rules.seats import MatchSeat

# Not "unequal": the codes' index is unique, so PostgreSQL would expect that of nearly every table.
OPEN_AND_LIVE = Q(code__gt="")


SeatField: TypeAlias = "models.PositiveSmallIntegerField[int, MatchSeat]"
OptionalSeatField: TypeAlias = "models.PositiveSmallIntegerField[int | None, MatchSeat | None]"


def new_slug() -> str:
    return secrets.token_hex(8)


class Closing(models.TextChoices):
    """Why a table closed, where its own players did not cause it."""

    DECLINED = "declined"
    CANCELLED = "cancelled"
    TIME_UP = "time up"
    REMOVED = "removed"


class Table(models.Model):
    """A room with seats. Its row is the lock for all that happens in it."""

    slug = models.CharField(max_length=16, default=new_slug)
    # Every change raises the version. A move is stale only if cards have moved since its own,
    # so that someone's hello or arrival does not spoil it.
    version = models.PositiveIntegerField(default=0)
    cards_version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False)

    closed_because = models.CharField(max_length=10, choices=Closing, blank=True, db_default="")
    members_only = models.BooleanField(
        default=False,
        db_default=False,
        help_text="It is a private club's, or was until that closed.",
    )
    live = models.BooleanField(default=False, help_text="Others may sit or watch.")
    secret = models.CharField(
        max_length=64, default=new_secret, help_text="For the next shuffle. Its hash is promised."
    )
    code = models.CharField(max_length=8, blank=True)
    public = models.BooleanField(default=False)
    standing = models.BooleanField(
        default=False, db_default=False, help_text="A challenge that waits for anyone."
    )
    has_chat = models.BooleanField(
        default=False, db_default=False, help_text="Its players are friends, who may type."
    )
    host = models.PositiveSmallIntegerField(default=0, help_text="A seat's number.")
    challenged = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["slug"], name="table_slug"),
            # Also the index of the live tables that are open.
            models.UniqueConstraint(fields=["code"], condition=~Q(code=""), name="table_code"),
        ]

    def __str__(self) -> str:
        return f"Table {self.slug}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])


class Presence(models.TextChoices):
    CONNECTED = "connected"
    OFFLINE = "offline"
    GONE = "gone"  # for long enough that the others need not wait


class Arrival(models.TextChoices):
    """Whether a player knows that their match has begun."""

    UNTOLD = "untold"
    CALLED = "called"
    ARRIVED = "arrived"


class Seat(models.Model):
    """Who sits at a table now. What they did in a match is on its Participant."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number: SeatField = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="seats")
    is_bot = models.BooleanField(default=False)
    taken_version = models.PositiveIntegerField(default=0, help_text="The table's, on sitting.")
    acted_version = models.PositiveIntegerField(
        default=0, help_text="The table's, after this seat's last action that may not repeat."
    )
    order = models.TextField(blank=True, help_text="This hand's cards as the player dragged them.")
    cut = models.TextField(blank=True, db_default="", help_text="For the next shuffle.")
    staged = models.TextField(
        default="", db_default="", help_text="The steps of a move that is yet to be made."
    )
    hint = models.JSONField(default=dict, blank=True, help_text="Until the seat next moves.")

    away = models.BooleanField(default=False, help_text="Its player has left, and may come back.")
    is_awaited = models.BooleanField(
        default=False, db_default=False, help_text="No bot plays for them until the others say."
    )
    club_name = models.TextField(default="", db_default="", help_text="A copy, at a club's table.")
    dismissed = models.BooleanField(default=False, help_text="Not among its player's tables.")
    timeouts = models.PositiveSmallIntegerField(default=0)
    ready = models.BooleanField(default=False, help_text="For the next hand, or for a rematch.")
    presence = models.CharField(max_length=10, choices=Presence, default=Presence.CONNECTED)
    seen_at = models.DateTimeField(default=timezone.now)
    arrival = models.CharField(
        max_length=8, choices=Arrival, default=Arrival.ARRIVED, db_default=Arrival.ARRIVED
    )
    phrase = models.CharField(max_length=16, blank=True)
    spoke_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def played_by_person(self) -> bool:
        return self.player_id is not None and not self.away

    @property
    def connected(self) -> bool:
        return self.presence == Presence.CONNECTED


class Removal(models.Model):
    """The host removed this player, who may not sit at the table again."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="removals")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="removed_once")]

    def __str__(self) -> str:
        return f"Removal of player {self.player_id}"
