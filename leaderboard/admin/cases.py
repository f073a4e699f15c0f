from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from leaderboard.admin import actions
from leaderboard.admin.desk import Desk, player_link, record_of
from leaderboard.admin.scores import replay_link, verdict
from leaderboard.models import Case, Report


class ReportInline(admin.TabularInline[Report, Case]):
    model = Report
    fields = readonly_fields = ("made_at", "reporter", "note")
    can_delete = False
    max_num = 0


@admin.register(Case)
class CaseAdmin(Desk):
    list_display = ("__str__", "who", "report_count", "flag", "opened_at", "waiting", "replay")
    list_filter = ("waiting",)
    ordering = ("-waiting", "opened_at")
    search_fields = ("player__name",)
    name_field = "player__name_key"
    actions = (actions.dismiss, actions.hide, actions.restore, *actions.ON_PLAYERS)
    fields = (
        ("who", "name"),
        ("waiting", "opened_at"),
        "flag",
        "score",
        "replay",
        "refereed_again",
        "record",
    )
    inlines = (ReportInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Case.objects.prefetch_related("player", "score__player", "score__hand", "reports")

    @admin.display(description="player")
    def who(self, case: Case) -> str:
        return player_link(case.player)

    @admin.display(description="reports")
    def report_count(self, case: Case) -> int:
        return len(case.reports.all())

    def replay(self, case: Case) -> str | None:
        return replay_link(case.score) if case.score else None

    def refereed_again(self, case: Case) -> str | None:
        return verdict(case.score) if case.score else None

    @admin.display(description="this player")
    def record(self, case: Case) -> str:
        return record_of(case.player)
