from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from leaderboard.admin import actions
from leaderboard.admin.desk import Desk, player_link, record_of
from leaderboard.audit import fault_in
from leaderboard.models import Score


def replay_link(score: Score) -> str:
    return format_html('<a href="{}">Replay</a>', score.hand.get_absolute_url())


def verdict(score: Score) -> str:
    fault = fault_in(score.hand, score)
    return f"DOES NOT HOLD: {fault}" if fault else "Holds: its deck and moves give this score."


@admin.register(Score)
class ScoreAdmin(Desk):
    list_display = ("id", "points", "who", "rules", "opponent", "won_at", "day", "shown", "replay")
    list_display_links = ("id", "points")
    list_filter = ("hidden", "rules", "opponent", ("day", admin.EmptyFieldListFilter))
    sortable_by = ("id", "points")
    ordering = ("-id",)
    search_fields = ("player__name",)
    search_help_text = "The start of a player's name."
    name_field = "player__name_key"
    actions = (actions.hide, actions.restore, *actions.ON_PLAYERS, "export_csv")
    fields = (
        ("who", "shown"),
        ("points", "outcome", "won_at"),
        ("rules", "size", "opponent", "day"),
        "replay",
        "refereed_again",
        "record",
    )
    list_select_related = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Score]:
        return Score.objects.prefetch_related("player", "hand")

    @admin.display(description="player")
    def who(self, score: Score) -> str:
        return player_link(score.player)

    @admin.display(boolean=True)
    def shown(self, score: Score) -> bool:
        return not score.hidden

    def replay(self, score: Score) -> str:
        return replay_link(score)

    def refereed_again(self, score: Score) -> str:
        return verdict(score)

    @admin.display(description="this player")
    def record(self, score: Score) -> str:
        return record_of(score.player)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        columns = ("id", "player__name", "points", "outcome", "rules", "size", "opponent")
        more = ("won_at", "day", "hidden", "hand__slug")
        return self.export(request, rows.prefetch_related(None), "scores.csv", columns + more)
