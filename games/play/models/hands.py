from collections.abc import Sequence
from typing import TypeVar

from django.contrib.postgres.expressions import ArraySubquery
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import F, Func, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from games.play.models.matches import Match
from games.play.models.tables import OptionalSeatField, SeatField, new_slug
from games.play.policies import POLICIES, Kind, Policy
from games.players.models import Player
from games.rules import deals
from games.rules.records import Record
from games.rules.results import Outcome, Result
from games.rules.seats import HandSeat, MatchSeat

T = TypeVar("T")


def _as_array(column: str) -> Func:
    return Func(F(column), template="ARRAY[%(expressions)s]")


class HandQuerySet(models.QuerySet["Hand"]):
    def with_moves(self) -> "HandQuerySet":
        log = Move.objects.filter(hand=OuterRef("pk")).order_by("number").values("notation")
        return self.annotate(notations=ArraySubquery(log))  # type: ignore[no-redef]

    def for_records(self) -> "HandQuerySet":
        """With all that it takes to write each hand's record, names included."""
        hands = self.with_moves().select_related("match__table")
        return hands.prefetch_related("match__participants__player")

    def dealt_to(self, player: Player) -> "HandQuerySet":
        """The finished hands of the player's matches, each with its `seat`."""
        hands = self.filter(match__participants__player=player, finished_at__isnull=False)
        hands = hands.annotate(seat=F("match__participants__number"))
        hands = hands.alias(side=F("match__participants__side"))
        return hands.exclude(sitting_out__contains=_as_array("seat"))

    def played_by(self, player: Player) -> "HandQuerySet":
        """Those that are the player's own play, and not a bot's."""
        return self.dealt_to(player).exclude(stood_in__contains=_as_array("seat"))


class Hand(models.Model):
    """A deck and its moves are the truth. The result's columns are a cache of them.

    Every seat in a column is the match's. Records, states and views count only those dealt in.
    """

    slug = models.CharField(max_length=16, default=new_slug)
    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField(help_text="Counted through all its table's matches.")
    kind = models.CharField(max_length=16, choices=Kind)
    sitting_out = ArrayField(
        models.PositiveSmallIntegerField(),
        default=list,
        help_text="Seats that are out of the match. The record numbers only the others.",
    )
    leader: SeatField = models.PositiveSmallIntegerField()
    deck = models.TextField()
    salt = models.CharField(max_length=32, default=deals.new_salt)
    shuffle = models.JSONField(
        null=True,
        blank=True,
        help_text="The secret, the cuts, and for each seat that cut the promise that it had. "
        "Null for a fixed deck, and for one dealt before there were cuts.",
    )
    scores = ArrayField(models.IntegerField(), help_text="The match before this hand.")
    hands_left = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="This one included, in a match of a fixed length."
    )
    terms = models.JSONField(db_default={}, help_text="What the match so far changes in the rules.")
    ranked = models.BooleanField(help_text="A win goes on the ordinary boards.")
    secret_until = models.DateTimeField(null=True, blank=True)
    shared = models.BooleanField(default=False)
    dealt_at = models.DateTimeField(default=timezone.now)
    given_moves = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="So many were copied from an earlier hand."
    )
    stand_in_moves = ArrayField(
        models.PositiveSmallIntegerField(), default=list, help_text="Made by a bot for a person."
    )
    stood_in = ArrayField(
        models.PositiveSmallIntegerField(),
        default=list,
        help_text="Seats that a bot kept, or whose hand it ended. Their people get no credit.",
    )

    finished_at = models.DateTimeField(null=True, blank=True)
    outcome = models.CharField(max_length=16, blank=True)
    winner: OptionalSeatField = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.SmallIntegerField(default=0)
    seat_points = ArrayField(
        models.IntegerField(), default=list, help_text="Empty where the winner alone scores."
    )

    objects = HandQuerySet.as_manager()
    notations: list[str]  # from with_moves()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["slug"], name="hand_slug"),
            models.UniqueConstraint(fields=["match", "number"], name="one_hand_per_number"),
        ]

    def __str__(self) -> str:
        return f"Hand {self.slug}"

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.slug])

    @property
    def kind_in_force(self) -> Kind:
        """A Daily that outlasts its day's ranking goes on as practice."""
        late = self.secret_until and self.secret_until <= (self.finished_at or timezone.now())
        return Kind.PRACTICE if late and POLICIES[self.kind].one_attempt else Kind(self.kind)

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind_in_force]

    @property
    def fingerprint(self) -> str:
        return deals.fingerprint(self.deck, self.salt)

    @property
    def revealed_shuffle(self) -> deals.Shuffle | None:
        """None until the hand has been played to its end."""
        if not (self.shuffle and self.finished_at):
            return None
        return deals.Shuffle(self.shuffle["secret"], tuple(self.shuffle["cuts"]))

    @property
    def is_secret(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def is_sealed(self) -> bool:
        """Secret even as its own player saw it."""
        return self.is_secret and self.policy.arranged

    @property
    def result(self) -> Result | None:
        if not self.finished_at:
            return None
        return Result(Outcome(self.outcome), self.winner, self.points, tuple(self.seat_points))

    @property
    def unchosen_moves(self) -> set[int]:
        """The indexes of those that were made for a person."""
        return {*range(self.given_moves), *self.stand_in_moves}

    @property
    def dealt_in(self) -> list[MatchSeat]:
        """For each seat of the record, its seat in the match."""
        return [MatchSeat(seat) for seat in range(self.match.size) if seat not in self.sitting_out]

    def hand_seat(self, seat: MatchSeat | None) -> HandSeat | None:
        """The seat's number in the record. None if it only watches."""
        return self.dealt_seat(seat) if seat is not None and seat in self.dealt_in else None

    def dealt_seat(self, seat: MatchSeat) -> HandSeat:
        """As `hand_seat`, for a seat that is known to have been dealt in."""
        return HandSeat(self.dealt_in.index(seat))

    def was_won_by(self, seat: int | None) -> bool:
        """Whether the seat, or its partner, won it."""
        if self.winner is None:
            return False
        return seat in self.match.rules.side_of(self.winner, self.match.size)

    def of_dealt_in(self, by_seat: Sequence[T]) -> list[T]:
        return [each for seat, each in enumerate(by_seat) if seat not in self.sitting_out]

    def record(self) -> Record:
        if "notations" not in vars(self):
            self.notations = list(self.moves.order_by("number").values_list("notation", flat=True))
        rules = self.match.rules.with_hand_terms(self.terms, len(self.dealt_in))
        return Record(
            rules=rules,
            players=len(self.dealt_in),
            leader=self.dealt_seat(self.leader),
            deck=tuple(self.deck.split()),
            moves=tuple(map(rules.parse_move, self.notations)),
            scores=tuple(self.of_dealt_in(self.scores)),
            target=self.match.target,
            hands_left=self.hands_left,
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
            hand__match__participants__player=player,
            hand__match__participants__number=F("seat"),
            accuracy__isnull=False,
        )


class Review(models.Model):
    """The coach's verdict on one seat's play of a hand. A job writes it."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    seat: SeatField = models.PositiveSmallIntegerField()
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
