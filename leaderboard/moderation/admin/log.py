from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.players.names import search_key
from leaderboard.models import Ruling
from leaderboard.moderation import wording
from leaderboard.moderation.admin import actions, cells
from leaderboard.moderation.admin.base import ModerationAdmin
from leaderboard.spreadsheets import csv_file

_WHO = ("id", "made_at", "moderator_number", "moderator_name", "act")
_WHOM = ("player_number", "player_name", "score_number")


def _exported(ruling: Ruling) -> list[object]:
    stored = [getattr(ruling, column) for column in _WHO + _WHOM]
    return [*stored, wording.sentence(ruling), ruling.reason, ruling.undoes_id]


def _entry_link(pk: int, words: object) -> str:
    address = reverse("admin:leaderboard_ruling_change", args=[pk])
    return format_html('<a href="{}">{}</a>', address, words)


@admin.register(Ruling)
class RulingAdmin(ModerationAdmin):
    list_display = ("act", "player", "made", "moderator", "told", "reason", "undoing")
    list_filter = ("act",)
    ordering = ("-id",)
    search_fields = ("player_name", "moderator_name", "reason")
    search_help_text = _("Any part of a player's name, a moderator's name or a reason.")
    actions = (actions.undo, "export_csv")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Ruling.objects.prefetch_related("undone_by")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        undo = ("undoing",) if obj and self.undoing(obj) else ()
        return ("made", "moderator", "player", "told", "reason", *undo)

    def matching(self, text: str) -> Q:
        return Q(*(Q(search_key__contains=word) for word in search_key(text).split()))

    @admin.display(description=_("when"), ordering="made_at")
    def made(self, ruling: Ruling) -> str:
        return cells.when(ruling.made_at)

    @admin.display(description=_("player"), ordering="player_name")
    def player(self, ruling: Ruling) -> str:
        return ruling.shown_player

    @admin.display(description=_("moderator"), ordering="moderator_name")
    def moderator(self, ruling: Ruling) -> str:
        return ruling.shown_moderator

    @admin.display(description=_("detail"))
    def told(self, ruling: Ruling) -> str:
        return wording.sentence(ruling)

    @admin.display(description=_("undo"))
    def undoing(self, ruling: Ruling) -> str:
        if later := getattr(ruling, "undone_by", None):
            return _entry_link(later.pk, _("Undone"))
        return _entry_link(ruling.undoes_id, _("Undoes an entry")) if ruling.undoes_id else ""

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[Ruling]) -> HttpResponse | None:
        if self.is_too_big_to_export(request, rows):
            return None
        entries = map(_exported, rows.prefetch_related(None).iterator())
        columns = (*_WHO, *_WHOM, "detail", "reason", "undoes")
        return csv_file("moderation-log.csv", columns, entries)
