"""Pieces of HTML that several of the lists and pages show."""

from datetime import datetime, timedelta

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.players.models import Player
from leaderboard.audit import fault_in
from leaderboard.models import Score
from leaderboard.moderation import log, wording

RECENT = timedelta(days=1)


def when(time: datetime) -> str:
    exact = wording.moment(time)
    shown = naturaltime(time) if timezone.now() - time < RECENT else exact
    return format_html('<time datetime="{}" title="{}">{}</time>', time.isoformat(), exact, shown)


def player_link(player: Player) -> str:
    address = reverse("admin:players_player_change", args=[player.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, player.shown_name)


def replay_link(score: Score) -> str:
    return format_html('<a href="{}">{}</a>', score.hand.get_absolute_url(), _("Replay"))


def verdict(score: Score) -> str:
    if fault := fault_in(score.hand, score):
        return _("DOES NOT HOLD: %(fault)s") % {"fault": fault}
    return _("Holds: its deck and moves give this score.")


def record_of(player: Player) -> str:
    """The player's ban, best scores and past sanctions."""
    context = {
        "player": player,
        "ban": wording.sanctions_in_force(player),
        "scores": player.scores.select_related("hand").order_by("-points")[:10],
        "rulings": log.sanctions_of(player)[:20],
    }
    return render_to_string("admin/player_record.html", context)
