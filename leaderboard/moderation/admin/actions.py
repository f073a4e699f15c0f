"""The moderators' acts as admin actions. Each asks for a reason before it does anything."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Any, cast

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.players.models import User
from leaderboard.models import Act, Case, Ruling
from leaderboard.moderation import Moderator, undoing, wording
from leaderboard.moderation.admin import evidence, targets
from leaderboard.moderation.admin.targets import Rows, Target, player_of
from leaderboard.moderation.forms import BanForm, BarForm, ReasonForm, RefundForm
from leaderboard.moderation.moderators import may_act_on
from leaderboard.moderation.sanctions import ban_end

MOST_AT_ONCE = 500
SAME_PRESS = timedelta(seconds=30)
NOT_YOURS = gettext_lazy("Nobody acts on themself, or on someone above them.")

ACTIONS: dict[str, "Action"] = {}


def queue_url() -> str:
    return reverse("admin:leaderboard_case_changelist", query={"waiting__exact": 1})


def _way_back(request: HttpRequest, rows: Rows) -> str:
    """The list as it was filtered, or else the waiting queue."""
    return queue_url() if rows.model is Case and not request.GET else request.get_full_path()


def _digest(chosen: list[Target]) -> str:
    """Of the names and bans that the form shows, so that it acts on no others."""
    shown = [(player.name, ban_end(player)) for player in map(player_of, chosen)]
    return sha256(repr(shown).encode()).hexdigest()


def _own_entries(request: HttpRequest) -> Rows:
    return Ruling.objects.filter(moderator_number=request.user.pk or 0).order_by("-pk")


@dataclass(frozen=True)
class Action:
    name: str
    label: StrOrPromise
    targets: Callable[[Rows], Iterable[Target]]
    act: Callable[..., int]
    logged_as: Act | None
    form: type[ReasonForm] = ReasonForm

    def allowed(self, request: HttpRequest, found: Iterable[Target]) -> list[Target]:
        user = cast(User, request.user)
        return [target for target in found if may_act_on(user, player_of(target).user)]

    def run(self, page: admin.ModelAdmin[Any], request: HttpRequest, rows: Rows) -> HttpResponse:
        back = redirect(_way_back(request, rows))
        ticked = list(rows.values_list("pk", flat=True)[: MOST_AT_ONCE + 1])
        if len(ticked) > MOST_AT_ONCE:
            messages.error(request, _("Choose %(most)d at most.") % {"most": MOST_AT_ONCE})
            return back
        rows = rows.model.objects.filter(pk__in=ticked)
        found = list(self.targets(rows))
        chosen = self.allowed(request, found)
        if len(chosen) < len(found):
            messages.error(request, NOT_YOURS)
        digest = _digest(chosen)
        changed = request.POST.get("shown", digest) != digest
        answers = request.POST if "reason" in request.POST else None
        form = self.form(answers, chosen)
        if chosen and not changed and form.is_valid():
            moderator = Moderator(cast(User, request.user), form.cleaned_data["reason"])
            self._report(request, rows, self.act(moderator, chosen, **form.terms()), len(chosen))
            return back
        if (changed or not chosen) and self._was_just_done(request, rows):
            return back
        if not chosen:
            if not found:
                told = _("%(action)s applies to nothing that you chose.")
                messages.warning(request, told % {"action": self.label})
            return back
        context = {
            **page.admin_site.each_context(request),
            "title": self.label,
            "opts": page.opts,
            "action": self.name,
            "ticked": ticked,
            "lines": [(str(each), wording.sanctions_in_force(player_of(each))) for each in chosen],
            "refund": evidence.refund_of(map(player_of, chosen), cast(User, request.user))
            if isinstance(form, RefundForm)
            else [],
            "shown": digest,
            "changed": changed,
            "form": form,
            "back": back.url,
        }
        return TemplateResponse(request, "admin/ask_reason.html", context)

    def _was_just_done(self, request: HttpRequest, rows: Rows) -> bool:
        """The second half of a double click is the one whose answer shows, so it must reassure."""
        entries = _own_entries(request).filter(
            reason=request.POST.get("reason", "").strip(), made_at__gt=timezone.now() - SAME_PRESS
        )
        if self.logged_as:
            acts = [self.logged_as, *[Act.BAR_NAME] * (self.logged_as is Act.RESET_NAME)]
            entries = entries.filter(
                act__in=acts, player_number__in=targets.players(rows).values("pk")
            )
        else:
            entries = entries.filter(undoes__in=rows)
        if done := entries.exists():
            messages.success(request, _("%(action)s: already done.") % {"action": self.label})
        return done

    def _report(self, request: HttpRequest, rows: Rows, count: int, wanted: int) -> None:
        if count:
            log = reverse("admin:leaderboard_ruling_changelist")
            if count == 1:
                log = reverse("admin:leaderboard_ruling_change", args=[_own_entries(request)[0].pk])
            told = _("%(action)s: done for %(count)d.") % {"action": self.label, "count": count}
            link = _("See or undo it in the log")
            messages.success(request, format_html('{} <a href="{}">{}</a>', told, log, link))
        if count < wanted and (count or not self._was_just_done(request, rows)):
            told = _("Left alone, as already so or changed meanwhile: %(count)d.")
            messages.warning(request, told % {"count": wanted - count})
        settles_nothing = rows.model is Case and self.logged_as is Act.BAN
        if settles_nothing and (left := rows.filter(waiting=True).count()):
            told = _(
                "Still waiting: %(count)d. Hide the score or title, reset the name or dismiss."
            )
            messages.warning(request, told % {"count": left})

    def register(self) -> Any:
        """As the function that the admin takes."""

        def function(page: admin.ModelAdmin[Any], request: HttpRequest, rows: Rows) -> HttpResponse:
            return self.run(page, request, rows)

        function.__name__ = self.name
        ACTIONS[self.name] = self
        return admin.action(function, description=self.label, permissions=["moderate"])


def applies(name: str, request: HttpRequest, rows: Rows) -> bool:
    action = ACTIONS.get(name)
    return bool(action and action.allowed(request, action.targets(rows)))


hide = Action(
    "hide", gettext_lazy("Hide scores"), targets.shown_scores, Moderator.hide, Act.HIDE
).register()
restore = Action(
    "restore", gettext_lazy("Restore scores"), targets.hidden_scores, Moderator.restore, Act.RESTORE
).register()
hide_title = Action(
    "hide_title",
    gettext_lazy("Hide text"),
    targets.cases_of_shown_titles,
    Moderator.hide_titles,
    Act.HIDE_TITLE,
).register()
restore_title = Action(
    "restore_title",
    gettext_lazy("Restore text"),
    targets.cases_of_hidden_titles,
    Moderator.restore_titles,
    Act.RESTORE_TITLE,
).register()
ban = Action(
    "ban", gettext_lazy("Ban from the boards"), targets.players, Moderator.ban, Act.BAN, BanForm
).register()
lift_ban = Action(
    "lift_ban", gettext_lazy("Lift bans"), targets.banned_players, Moderator.lift_ban, Act.LIFT
).register()
reset_name = Action(
    "reset_name",
    gettext_lazy("Reset names"),
    targets.names_to_reset,
    Moderator.reset_reported_names,
    Act.RESET_NAME,
).register()
restore_name = Action(
    "restore_name",
    gettext_lazy("Restore names"),
    targets.reset_players,
    undoing.restore_names,
    Act.RESTORE_NAME,
).register()
bar_rated = Action(
    "bar_rated",
    gettext_lazy("Bar from rated play"),
    targets.players_not_barred,
    Moderator.bar_from_rating,
    Act.BAR_RATED,
    BarForm,
).register()
allow_rated = Action(
    "allow_rated",
    gettext_lazy("Allow rated play"),
    targets.barred_players,
    Moderator.allow_rating,
    Act.ALLOW_RATED,
).register()
refund = Action(
    "refund",
    gettext_lazy("Refund the victims"),
    targets.players_with_victims,
    Moderator.refund,
    Act.REFUND,
    RefundForm,
).register()
clear = Action(
    "clear",
    gettext_lazy("Clear held results"),
    targets.withheld_results,
    Moderator.clear,
    Act.CLEAR,
).register()
keep_off = Action(
    "keep_off",
    gettext_lazy("Keep held results off"),
    targets.results_to_keep_off,
    Moderator.keep_off,
    Act.KEEP_OFF,
).register()
dismiss = Action(
    "dismiss",
    gettext_lazy("Dismiss reports"),
    targets.waiting_cases,
    Moderator.dismiss,
    Act.DISMISS,
).register()
reopen = Action(
    "reopen", gettext_lazy("Reopen reports"), targets.settled_cases, Moderator.reopen, Act.REOPEN
).register()
undo = Action("undo", gettext_lazy("Undo"), targets.rulings_in_force, undoing.undo, None).register()

ON_PLAYERS = (reset_name, restore_name, ban, lift_ban)
ON_RATINGS = (bar_rated, allow_rated, refund)
