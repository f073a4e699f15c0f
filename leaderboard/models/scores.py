from django.db import models
from django.db.models import Q
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.bots.roster import BOTS
from games.play.models import Hand
from games.players.models import Player
from games.rules.rulesets import RULESETS


def rule_sets() -> list[tuple[str, str]]:
    return [(rules.id, gettext(rules.name)) for rules in RULESETS.values()]


def opponents() -> list[tuple[str, str]]:
    return [(bot.id, gettext(bot.name)) for bot in BOTS.values()]


class Score(models.Model):
    """A hand that a person won against the computer; or, with no points, one that won the match."""

    hand = models.OneToOneField(Hand, models.CASCADE, related_name="score")
    player = models.ForeignKey(Player, models.CASCADE, related_name="scores")
    rules = models.CharField(_("rules"), max_length=16, choices=rule_sets)
    size = models.PositiveSmallIntegerField(_("players"))
    opponent = models.CharField(_("opponent"), max_length=16, choices=opponents)
    outcome = models.CharField(_("outcome"), max_length=16)
    points = models.PositiveSmallIntegerField(_("points"))
    won_at = models.DateTimeField()
    wins_match = models.BooleanField(default=False, help_text="It ended a match of ranked hands.")
    day = models.DateField(_("daily deal"), null=True, blank=True)
    hidden = models.BooleanField(_("hidden"), default=False)
    held = models.BooleanField(
        db_default=False, help_text="Hidden by the site, and not yet judged."
    )

    class Meta:
        verbose_name = _("score")
        verbose_name_plural = _("scores")
        permissions = [("moderate", "Can hide scores, ban players and settle reports")]
        indexes = [
            models.Index(fields=["points", "id"], name="score_by_points"),
            models.Index(fields=["id"], condition=Q(hidden=True), name="score_hidden"),
            models.Index(fields=["day"], condition=Q(day__isnull=False), name="score_daily"),
        ]

    def __str__(self) -> str:
        if not self.points:
            return gettext("A match won by %(name)s") % {"name": self.player}
        words = ngettext(
            "%(points)d point by %(name)s", "%(points)d points by %(name)s", self.points
        )
        return words % {"points": self.points, "name": self.player}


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
            # Apart from the periods' rows, which all expire at once.
            models.Index(
                fields=["expires_at"],
                condition=Q(board__startswith="rating:"),
                name="standing_lapse",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.value} on {self.board}"
