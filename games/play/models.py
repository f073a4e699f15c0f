import secrets

from django.contrib.postgres.expressions import ArraySubquery
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from games.bots.roster import BOTS, seat_name
from games.players.models import Player
from games.rules import deals
from games.rules.match import Match
from games.rules.moves import parse_move
from games.rules.records import Record
from games.rules.results import Outcome, Result
from games.rules.rulesets import RULESETS, Rules


def new_slug() -> str:
    return secrets.token_hex(8)


class Stage(models.TextChoices):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"  # the match is over, and another may follow
    CLOSED = "closed"


class Table(models.Model):
    """Some seats, and one match after another between them."""

    slug = models.CharField(max_length=16, default=new_slug)
    rules_id = models.CharField("rules", max_length=16)
    size = models.PositiveSmallIntegerField(default=2)
    target = models.PositiveSmallIntegerField(default=100)
    bot = models.CharField(max_length=16, help_text="Plays every seat that no person is playing.")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PLAYING)
    # Every change raises the version. A move is stale only if cards have moved since its own,
    # so that someone's hello or arrival does not spoil it.
    version = models.PositiveIntegerField(default=0)
    cards_version = models.PositiveIntegerField(default=0)
    hand_number = models.PositiveIntegerField(default=0)
    results = models.JSONField(default=list, help_text="This match so far: a cache of its hands.")
    ranked = models.BooleanField(default=True, help_text="Every hand of this match was ranked.")
    changed_at = models.DateTimeField(default=timezone.now)

    live = models.BooleanField(default=False)
    code = models.CharField(max_length=8, blank=True)
    public = models.BooleanField(default=False)
    host = models.PositiveSmallIntegerField(default=0, help_text="A seat's number.")
    clock = models.PositiveSmallIntegerField(default=0, help_text="Seconds a turn, or 0.")
    deadline = models.DateTimeField(null=True, blank=True)
    barred = ArrayField(models.BigIntegerField(), default=list, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["slug"], name="table_slug"),
            # Also the index of the live tables that are open.
            models.UniqueConstraint(fields=["code"], condition=~Q(code=""), name="table_code"),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} table {self.slug}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])

    @property
    def rules(self) -> Rules:
        return RULESETS[self.rules_id]

    @property
    def bot_name(self) -> str:
        return BOTS[self.bot].name

    @property
    def match(self) -> Match:
        results = (Result(Outcome(how), winner, points) for how, winner, points in self.results)
        return Match(self.rules, self.size, self.target, tuple(results))


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="seats")
    is_bot = models.BooleanField(default=False)
    order = models.TextField(blank=True, help_text="This hand's cards as the player dragged them.")

    away = models.BooleanField(default=False, help_text="A bot keeps the seat for its player.")
    timeouts = models.PositiveSmallIntegerField(default=0)
    ready = models.BooleanField(default=False)
    connected = models.BooleanField(default=False)
    seen_at = models.DateTimeField(default=timezone.now)
    phrase = models.CharField(max_length=16, blank=True)
    spoke_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.is_bot:
            return seat_name(self.table.bot, self.number, self.table.size)
        return self.player.name if self.player else "A former player"

    @property
    def played_by_person(self) -> bool:
        return self.player_id is not None and not self.away


class HandQuerySet(models.QuerySet["Hand"]):
    def with_moves(self) -> "HandQuerySet":
        log = Move.objects.filter(hand=OuterRef("pk")).order_by("number").values("notation")
        return self.annotate(notations=ArraySubquery(log))  # type: ignore[no-redef]

    def played_by(self, player: Player) -> "HandQuerySet":
        """The player's finished hands, each with its `seat`."""
        hands = self.filter(table__seats__player=player, finished_at__isnull=False)
        return hands.annotate(seat=models.F("table__seats__number"))


class Kind(models.TextChoices):
    SHUFFLED = "shuffled"
    DAILY = "daily"
    PRACTICE = "practice"  # of a daily deal
    LESSON = "lesson"


class Hand(models.Model):
    """A deck and its moves are the truth. The result's columns are a cache of them."""

    slug = models.CharField(max_length=16, default=new_slug)
    table = models.ForeignKey(Table, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.SHUFFLED)
    leader = models.PositiveSmallIntegerField()
    deck = models.TextField()
    salt = models.CharField(max_length=32, default=deals.new_salt)
    scores = ArrayField(models.IntegerField(), help_text="The match before this hand.")
    ranked = models.BooleanField(help_text="A win goes on the ordinary boards.")
    secret_until = models.DateTimeField(null=True, blank=True)
    shared = models.BooleanField(default=False)
    dealt_at = models.DateTimeField(default=timezone.now)

    finished_at = models.DateTimeField(null=True, blank=True)
    outcome = models.CharField(max_length=8, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.PositiveSmallIntegerField(default=0)
    ends_match = models.BooleanField(default=False)

    objects = HandQuerySet.as_manager()
    notations: list[str]  # from with_moves()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["slug"], name="hand_slug"),
            models.UniqueConstraint(fields=["table", "number"], name="one_hand_per_number"),
        ]

    def __str__(self) -> str:
        return f"Hand {self.slug}"

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.slug])

    @property
    def fingerprint(self) -> str:
        return deals.fingerprint(self.deck, self.salt)

    @property
    def is_secret(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    def record(self) -> Record:
        if "notations" not in vars(self):
            self.notations = list(self.moves.order_by("number").values_list("notation", flat=True))
        table, deck = self.table, tuple(self.deck.split())
        moves = tuple(map(parse_move, self.notations))
        return Record(
            table.rules, table.size, self.leader, deck, moves, tuple(self.scores), table.target
        )


class Move(models.Model):
    pk = models.CompositePrimaryKey("hand", "number")
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    notation = models.TextField()

    def __str__(self) -> str:
        return self.notation


class ReviewQuerySet(models.QuerySet["Review"]):
    def of(self, player: Player) -> "ReviewQuerySet":
        return self.filter(
            hand__table__seats__player=player,
            hand__table__seats__number=models.F("seat"),
            accuracy__isnull=False,
        )


class Review(models.Model):
    """The coach's verdict on one seat's play of a hand. `housekeep` writes it."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    progress = models.PositiveSmallIntegerField(default=0, help_text="Percent.")
    done = models.BooleanField(default=False)
    accuracy = models.FloatField(null=True, blank=True)
    findings = models.JSONField(default=dict)

    objects = ReviewQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="one_review_per_seat")]
        indexes = [models.Index(fields=["id"], condition=Q(done=False), name="review_waiting")]

    def __str__(self) -> str:
        return f"Review of seat {self.seat}"
