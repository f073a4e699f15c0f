"""What the moderators' lists share: rows that cannot be edited, quick pages, search and CSV."""

from functools import cached_property
from typing import Any, cast

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.players.models import Player, User
from leaderboard.moderation.admin import actions
from leaderboard.moderation.admin.targets import player_of
from leaderboard.moderation.moderators import may_act_on

MOST_LISTED = 10_000
MOST_EXPORTED = 200_000
FEW_PLAYERS = 200


class CappedPaginator(Paginator[Any]):
    """Counting a million rows would be most of a list's cost. Filters reach the rest."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_LISTED].count())


def player_named(text: str) -> Q:
    """A rare name's players are found first, or PostgreSQL may read every row to meet them."""
    players = Player.objects.search(text).values_list("pk", flat=True)
    few = list(players[: FEW_PLAYERS + 1])
    return Q(player__in=few if len(few) <= FEW_PLAYERS else players)


class ModerationAdmin(admin.ModelAdmin[Any]):
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    empty_value_display = ""
    change_form_template = "admin/row.html"
    change_list_template = "admin/rows.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.moderate")

    def matching(self, text: str) -> Q:
        return player_named(text)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        text = search_term.strip()
        return queryset.filter(self.matching(text)) if text else queryset, False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        original = context["original"]
        row = self.model.objects.filter(pk=original.pk)
        choices = self.get_action_choices(request, default_choices=[])
        context |= {
            "title": str(original),
            "subtitle": None,
            "row_actions": [
                (name, label)
                for name, label in choices
                if name not in actions.ACTIONS or actions.applies(name, request, row)
            ],
        }
        if not may_act_on(cast(User, request.user), player_of(original).user):
            context["out_of_reach"] = actions.NOT_YOURS
        return super().render_change_form(request, context, *args, **kwargs)

    def is_too_big_to_export(self, request: HttpRequest, rows: QuerySet[Any]) -> bool:
        if too_big := rows.order_by()[MOST_EXPORTED:].exists():
            told = _("An export holds %(most)s rows at most. Narrow the list first.")
            messages.error(request, told % {"most": f"{MOST_EXPORTED:,}"})
        return too_big
