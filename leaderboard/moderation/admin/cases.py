from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import linebreaksbr
from django.utils.html import format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.players.names import search_key
from leaderboard.models import Case
from leaderboard.moderation import wording
from leaderboard.moderation.admin import actions, cells, evidence
from leaderboard.moderation.admin.base import ModerationAdmin, player_named

NOTES_LISTED, NOTE_LENGTH = 2, 120


@dataclass(frozen=True)
class Note:
    text: str
    reporter: str
    when: str


def _notes(case: Case, *, anonymous: bool) -> list[Note]:
    """Those that say something first."""
    return [
        Note(
            report.note,
            cells.player_link(report.reporter) if report.reporter and not anonymous else "",
            cells.when(report.made_at),
        )
        for report in sorted(
            case.reports.select_related("reporter").order_by("-made_at"),
            key=lambda report: not report.note,
        )
    ]


@admin.register(Case)
class CaseAdmin(ModerationAdmin):
    list_display = ("target", "notes", "report_count", "opened", "state")
    list_filter = ("waiting",)
    ordering = ("-waiting", "opened_at")
    search_fields = ("player__name",)
    search_help_text = _("Any part of a name, as it is now or as it was reported.")
    actions = (
        *(actions.dismiss, actions.reopen, actions.hide, actions.restore),
        *(actions.clear, actions.keep_off),
        *(actions.hide_title, actions.restore_title),
        *actions.ON_RATINGS,
        *actions.ON_PLAYERS,
    )
    change_form_template = "admin/case.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Case.objects.prefetch_related("player", "score__player", "title", "reports")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        of_score = ("refereed_again", "replay") if obj and obj.score else ()
        of_title = ("description",) if obj and obj.title else ()
        return (*of_score, "who", "name", *of_title, "state", "opened", "record")

    def matching(self, text: str) -> Q:
        return player_named(text) | Q(search_key__contains=search_key(text))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        case = context["original"]
        # Reporters are promised that the player is not told who they are, moderator or not.
        context["notes"] = _notes(case, anonymous=case.player.user_id == request.user.pk)
        context["flag"] = wording.flag_of(case)
        context["held_hands"] = [] if case.score else case.flag_values.get("hands", [])
        context["matches"] = evidence.matches_of(case) if case.is_of_farming else []
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("report"))
    def target(self, case: Case) -> str:
        return str(case)

    @admin.display(description=_("notes"))
    def notes(self, case: Case) -> str:
        said = [f"“{report.note}”" for report in case.reports.all() if report.note]
        lines = filter(None, (wording.flag_of(case), *said[:NOTES_LISTED]))
        cut = ((Truncator(line).chars(NOTE_LENGTH),) for line in lines)
        return format_html_join("", '<div dir="auto">{}</div>', cut)

    @admin.display(description=_("reporters"))
    def report_count(self, case: Case) -> int:
        return len(case.reports.all())

    @admin.display(description=_("opened"), ordering="opened_at")
    def opened(self, case: Case) -> str:
        return cells.when(case.opened_at)

    @admin.display(description=_("state"), ordering="waiting")
    def state(self, case: Case) -> str:
        return str(_("Waiting") if case.waiting else _("Settled"))

    @admin.display(description=_("description"))
    def description(self, case: Case) -> str:
        return linebreaksbr(case.title.description) if case.title else ""

    @admin.display(description=_("player"))
    def who(self, case: Case) -> str:
        return cells.player_link(case.player)

    @admin.display(description=_("replay"))
    def replay(self, case: Case) -> str | None:
        return cells.replay_link(case.score) if case.score else None

    @admin.display(description=_("refereed again"))
    def refereed_again(self, case: Case) -> str | None:
        return cells.verdict(case.score) if case.score else None

    @admin.display(description=_("this player"))
    def record(self, case: Case) -> str:
        return cells.record_of(case.player)
