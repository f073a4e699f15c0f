from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, pgettext_lazy

from games.players import names
from games.players.refusals import Reason, Refusal

FOR_GOOD = datetime(9999, 1, 1, tzinfo=UTC)
HERE_FOR = timedelta(minutes=4)  # after a page or a move


class Gone(Reason):
    PLAYER_GONE = gettext_noop(
        "You have just signed in, or been deleted, in another tab. Please reload the page."
    )


NAME_BARRED = _("A moderator has reset that name, or one like it. Please choose another.")


class BarredName(models.Model):
    """A name that a moderator reset. Nobody may take it, or one that looks like it."""

    key = models.TextField(primary_key=True)  # names.bar_key

    def __str__(self) -> str:
        return self.key


def is_barred(name: str) -> bool:
    return BarredName.objects.filter(key=names.bar_key(name)).exists()


def check_name_free(name: str, but_for: "Player | None" = None) -> None:
    if Player.objects.like(name).exclude(pk=but_for.pk if but_for else 0).exists():
        raise ValidationError(_("That name is taken, or looks too like one that is."))
    if is_barred(name):  # asked second, as a reset frees a name and bars it in one commit
        raise ValidationError(NAME_BARRED)


def validate_username(name: str) -> None:
    check_name_free(names.tidy(name))


class User(AbstractUser):
    """The sign-in. All that concerns play belongs to its Player."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(max_length=150, unique=True, validators=[validate_username])

    REQUIRED_FIELDS = []

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new user gets a new Player, unless it was given a guest's as its `player`."""
        player = getattr(self, "player", Player()) if self._state.adding else None
        with transaction.atomic():
            if player and is_barred(self.username):  # a guest's own, reset during the sign-up
                raise Refusal(str(NAME_BARRED))
            super().save(*args, **kwargs)
            if player:
                player.user, player.name, player.former_key = self, self.username, ""
                player.renamed_at = timezone.now()
                player.save()

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class PlayerQuerySet(models.QuerySet["Player"]):
    def like(self, name: str) -> "PlayerQuerySet":
        return self.signing_in_as(name) | self.filter(look_key=names.look_key(name))

    def signing_in_as(self, name: str) -> "PlayerQuerySet":
        key = names.name_key(name)
        return self.filter(models.Q(name_key=key) | models.Q(former_key=key, former_key__gt=""))

    def search(self, text: str) -> "PlayerQuerySet":
        """Those whose name holds the text, whatever its case and accents."""
        return self.filter(search_key__contains=names.search_key(text))

    def locked(self) -> list["Player"]:
        """Fresh, and held until the commit. Players are locked in order of id, before any table."""
        return list(self.order_by("pk").select_for_update(no_key=True, of=["self"]))

    def lock(self, pk: int) -> "Player":
        """Raises Refusal if a merge or a deletion had the lock first."""
        if found := self.filter(pk=pk).locked():
            return found[0]
        raise Refusal(Gone.PLAYER_GONE)


class Sort(models.TextChoices):
    MELDS = "melds", pgettext_lazy("to sort by", "Melds")
    SUIT = "suit", _("Suit")
    RANK = "rank", pgettext_lazy("of a card", "Rank")


class Speed(models.TextChoices):
    RELAXED = "relaxed", _("Relaxed")
    NORMAL = "normal", _("Normal")
    QUICK = "quick", _("Quick")
    OFF = "off", _("No animation")


class Player(models.Model):
    """Someone who plays: a guest until it has a user."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    name = models.TextField(_("name"))
    name_key = models.TextField(unique=True, editable=False)
    look_key = models.TextField(unique=True, editable=False)
    search_key = models.TextField(db_index=True, editable=False)
    # A name that a moderator reset still signs its owner in, who may not know the new one.
    former_key = models.TextField(blank=True, editable=False)
    renamed_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Both halves of a stranger's double click have the same, and so make one guest.
    browser_key = models.TextField(unique=True, null=True, blank=True, editable=False)
    joined_at = models.DateTimeField(default=timezone.now)
    last_seen = models.DateField(default=timezone.localdate)
    seen_at = models.DateTimeField(default=timezone.now, help_text="To the last few minutes.")
    private = models.BooleanField(_("stay off the public boards"), default=False)
    banned_until = models.DateTimeField(_("banned until"), null=True, blank=True)
    is_bot = models.BooleanField(
        _("bot"), default=False, db_default=False, help_text="A program plays it. For good."
    )
    barred_from_rating = models.BooleanField(_("barred from rated play"), default=False)
    turn_mail_site = models.TextField(
        blank=True, help_text="Where they asked for emails about their turn, which link there."
    )

    language = models.CharField(
        max_length=8,
        blank=True,
        db_default="",
        help_text="As chosen, or as they asked for emails in.",
    )
    sort = models.CharField(_("sort my hand by"), max_length=8, choices=Sort, default=Sort.MELDS)
    speed = models.CharField(
        _("pace of cards and opponents"), max_length=8, choices=Speed, default=Speed.NORMAL
    )
    four_colours = models.BooleanField(_("four-colour deck"), default=False)
    large_print = models.BooleanField(_("large print"), default=False)
    light = models.BooleanField(_("light theme"), default=False)
    two_rows = models.BooleanField(_("my whole hand in view, in two rows"), default=True)
    sound = models.BooleanField(_("sounds"), default=True)
    talk = models.BooleanField(_("show table talk"), default=True)
    keys_off = models.BooleanField(_("turn single-key shortcuts off"), default=False)
    games_met = models.JSONField(default=list, editable=False, help_text="Those moved in so far.")
    last_table = models.JSONField(default=dict, editable=False)

    LOOKS = ("large_print", "four_colours", "light")  # Those that the stylesheet acts on.
    PREFERENCES = (
        "sort",
        "speed",
        "four_colours",
        "large_print",
        "light",
        "two_rows",
        "sound",
        "talk",
        "keys_off",
    )

    objects = PlayerQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("player"), _("players")
        indexes = [
            models.Index(
                fields=["banned_until"],
                condition=models.Q(banned_until__isnull=False),
                name="player_banned",
            ),
            models.Index(
                fields=["former_key"], condition=models.Q(former_key__gt=""), name="player_former"
            ),
        ]

    def __str__(self) -> str:
        return self.shown_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.look_key = names.name_key(self.name), names.look_key(self.name)
        self.search_key = names.search_key(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.pk])

    @property
    def shown_name(self) -> str:
        return names.labelled(self.name, is_bot=self.is_bot)

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()

    @property
    def is_banned_for_good(self) -> bool:
        return self.banned_until == FOR_GOOD

    @property
    def may_be_rated(self) -> bool:
        return not (self.is_guest or self.is_bot or self.is_banned or self.barred_from_rating)

    @property
    def is_here(self) -> bool:
        return timezone.now() - self.seen_at < HERE_FOR

    def note_here(self) -> None:
        if self.pk and timezone.now() - self.seen_at > HERE_FOR / 2:
            self.seen_at = timezone.now()
            Player.objects.filter(pk=self.pk).update(seen_at=self.seen_at)

    @property
    def looks(self) -> str:
        """As classes."""
        return " ".join(name.replace("_", "-") for name in self.LOOKS if getattr(self, name))

    @property
    def look_switches(self) -> list[tuple[str, object, bool]]:
        labels = {field.name: field.verbose_name for field in self._meta.fields}
        return [(name, labels[name], getattr(self, name)) for name in self.LOOKS]

    def note_game_met(self, rules_id: str) -> None:
        if rules_id not in self.games_met:
            self.games_met = [*self.games_met, rules_id]
            self.save(update_fields=["games_met"])

    @transaction.atomic
    def rename(self, name: str, *, by_moderator: bool = False) -> None:
        before = Player.objects.lock(self.pk)
        self.former_key = (before.former_key or before.name_key) if by_moderator else ""
        self.name, self.renamed_at = name, timezone.now()
        keys = ["name_key", "look_key", "search_key", "former_key"]
        self.save(update_fields=["name", "renamed_at", *keys])
        User.objects.filter(player=self).update(username=name)


class RelationKind(models.TextChoices):
    FOLLOW = "follow"
    BLOCK = "block"


class Relation(models.Model):
    """One player follows another, or blocks them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="relations", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="related_from")
    kind = models.CharField(max_length=8, choices=RelationKind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "other"], name="one_regard"),
            models.CheckConstraint(condition=~models.Q(player=models.F("other")), name="not_self"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} {self.kind}s {self.other_id}"
