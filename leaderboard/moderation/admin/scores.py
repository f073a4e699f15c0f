from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leaderboard.boards import utc_today
from leaderboard.models import Score
from leaderboard.moderation.admin import actions, cells
from leaderboard.moderation.admin.base import ModerationAdmin, player_named
from leaderboard.spreadsheets import csv_file

DAYS_OFFERED = 7


def _day_in(text: str | None) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text or "")
    return None


class DailyFilter(admin.SimpleListFilter):
    title = _("one Daily")
    parameter_name = "day"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        days = {utc_today() - timedelta(days=ago) for ago in range(DAYS_OFFERED)}
        days.add(_day_in(self.value()) or utc_today())
        return [
            (day.isoformat(), date_format(day, gettext("j F Y")))
            for day in sorted(days, reverse=True)
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Score]) -> QuerySet[Score]:
        if not self.value():
            return queryset
        if day := _day_in(self.value()):
            return queryset.filter(day=day)
        raise IncorrectLookupParameters


@admin.register(Score)
class ScoreAdmin(ModerationAdmin):
    list_display = ("id", "points", "who", "rules", "opponent", "won", "daily", "shown", "replay")
    list_display_links = ("id", "points")
    list_filter = ("hidden", DailyFilter, ("day", admin.EmptyFieldListFilter), "rules", "opponent")
    sortable_by = ("id", "points")
    ordering = ("-id",)
    search_fields = ("player__name",)
    search_help_text = _("Any part of a player's name, or a Daily's date, such as 2027-03-10.")
    actions = (actions.hide, actions.restore, *actions.ON_PLAYERS, "export_csv")
    fields = (
        *("refereed_again", "replay", "who", "shown", "outcome_code", "won"),
        *("rules", "size", "opponent", "daily", "record"),
    )
    list_select_related = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Score]:
        return Score.objects.prefetch_related("player", "hand")

    def matching(self, text: str) -> Q:
        day = _day_in(text)
        return player_named(text) | Q(day=day) if day else player_named(text)

    @admin.display(description=_("player"))
    def who(self, score: Score) -> str:
        return cells.player_link(score.player)

    @admin.display(description=_("outcome"))
    def outcome_code(self, score: Score) -> str:
        return format_html("<code>{}</code>", score.outcome)

    @admin.display(description=_("won"))
    def won(self, score: Score) -> str:
        return cells.when(score.won_at)

    @admin.display(description=_("daily deal"))
    def daily(self, score: Score) -> str:
        if not score.day:
            return ""
        address = reverse("admin:leaderboard_score_changelist", query={"day": str(score.day)})
        return format_html('<a href="{}">{}</a>', address, date_format(score.day, gettext("j F Y")))

    @admin.display(description=_("state"))
    def shown(self, score: Score) -> str:
        return str(_("Held") if score.held else _("Hidden") if score.hidden else _("Shown"))

    @admin.display(description=_("replay"))
    def replay(self, score: Score) -> str:
        return cells.replay_link(score)

    @admin.display(description=_("refereed again"))
    def refereed_again(self, score: Score) -> str:
        return cells.verdict(score)

    @admin.display(description=_("this player"))
    def record(self, score: Score) -> str:
        return cells.record_of(score.player)

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[Score]) -> HttpResponse | None:
        if self.is_too_big_to_export(request, rows):
            return None
        columns = (
            *("id", "player__name", "points", "outcome", "rules", "size", "opponent"),
            *("won_at", "day", "hidden", "hand__slug"),
        )
        scores = rows.prefetch_related(None).values_list(*columns).iterator()
        return csv_file("scores.csv", columns, scores)
