"""What the desk's pages share: rows that cannot be edited, quick lists, and CSV."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from defusedcsv import csv
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import content_disposition_header

from games.players.models import Player
from games.players.names import name_key
from leaderboard.admin import actions
from leaderboard.models import Ruling

MOST_LISTED = 10_000
MOST_EXPORTED = 200_000


class CappedPaginator(Paginator[Any]):
    """Counting a million rows would be most of a list's cost. Filters reach the rest."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_LISTED].count())


class Desk(admin.ModelAdmin[Any]):
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    change_form_template = "admin/desk_form.html"
    name_field = ""  # the player's name_key, for searches

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.moderate")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (self.name_field and search_term):
            return super().get_search_results(request, queryset, search_term)
        return queryset.filter(**{f"{self.name_field}__startswith": name_key(search_term)}), False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = self.model.objects.filter(pk=context["original"].pk)
        choices = self.get_action_choices(request, default_choices=[])
        context["desk_actions"] = [each for each in choices if actions.applies(each[0], row)]
        return super().render_change_form(request, context, *args, **kwargs)

    def export(
        self, request: HttpRequest, rows: QuerySet[Any], name: str, columns: Sequence[str]
    ) -> HttpResponse | None:
        if rows.order_by()[MOST_EXPORTED:].exists():
            sentence = f"An export holds {MOST_EXPORTED:,} rows at most. Narrow the list first."
            self.message_user(request, sentence, messages.ERROR)
            return None
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        response = HttpResponse(content_type="text/csv; charset=utf-8", headers=headers)
        response.write("\N{ZERO WIDTH NO-BREAK SPACE}")  # tells a spreadsheet that it is UTF-8
        writer = csv.writer(response)
        writer.writerow(column.replace("__", "_") for column in columns)
        writer.writerows(rows.values_list(*columns).iterator())
        return response


def player_link(player: Player) -> str:
    address = reverse("admin:players_player_change", args=[player.pk])
    return format_html('<a href="{}">{}</a>', address, player.name)


def record_of(player: Player) -> str:
    """The player's best scores and past sanctions."""
    context = {
        "player": player,
        "scores": player.scores.select_related("hand").order_by("-points")[:10],
        "rulings": Ruling.objects.filter(notice__player=player).order_by("-pk")[:20],
    }
    return render_to_string("admin/player_record.html", context)
