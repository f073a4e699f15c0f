from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from leaderboard.admin.desk import Desk
from leaderboard.models import Ruling


@admin.register(Ruling)
class RulingAdmin(Desk):
    list_display = ("made_at", "moderator_name", "act", "player_name", "detail", "reason")
    list_filter = ("act",)
    ordering = ("-id",)
    search_fields = ("player_name", "moderator_name", "reason")
    actions = ("export_csv",)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[Ruling]) -> HttpResponse | None:
        columns = [field.name for field in Ruling._meta.fields]
        return self.export(request, rows, "moderation-log.csv", columns)
