from typing import Any, cast

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.players.models import Player, User
from games.players.names import search_key
from leaderboard import standings
from leaderboard.moderation import moderators, wording
from leaderboard.moderation.admin import actions, cells
from leaderboard.moderation.admin.base import ModerationAdmin, player_named

RIGHTS = ("is_active", "is_staff", "is_superuser", "groups")


@admin.register(Player)
class PlayerAdmin(ModerationAdmin):
    list_display = ("name", "kind", "ban", "joined", "seen")
    list_filter = (("banned_until", admin.EmptyFieldListFilter), "barred_from_rating", "private")
    sortable_by = ()
    ordering = ("-id",)
    search_fields = ("name",)
    search_help_text = _("Any part of a name.")
    actions = (*actions.ON_PLAYERS, *actions.ON_RATINGS)
    fields = ("kind", "joined", "seen", "record")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        standings.lift_expired_bans()  # so that the filter finds only bans in force
        return super().changelist_view(request, extra_context)

    def matching(self, text: str) -> Q:
        return Q(search_key__contains=search_key(text))

    @admin.display(description=_("kind"))
    def kind(self, player: Player) -> str:
        if player.private:
            return str(_("Private guest") if player.is_guest else _("Private account"))
        return str(_("Guest") if player.is_guest else _("Account"))

    @admin.display(description=_("ban"))
    def ban(self, player: Player) -> str:
        return wording.sanctions_in_force(player)

    @admin.display(description=_("joined"))
    def joined(self, player: Player) -> str:
        return cells.when(player.joined_at)

    @admin.display(description=_("last seen"))
    def seen(self, player: Player) -> str:
        return date_format(player.last_seen, gettext("j F Y"))

    @admin.display(description=_("record"))
    def record(self, player: Player) -> str:
        return cells.record_of(player)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    """For appointing moderators and shutting accounts. People make and delete their own."""

    list_display = ("username", "email", "is_staff", "is_superuser", "is_active")
    search_fields = ("username", "email")
    # Only its owner changes an email address, as resets go to the one that they have confirmed.
    readonly_fields = ("username", "email", "last_login", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "last_login", "date_joined")}),
        (_("Rights"), {"fields": RIGHTS}),
    )
    actions = ("appoint",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        within_reach = obj == request.user or moderators.may_act_on(cast(User, request.user), obj)
        return within_reach and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return (*self.readonly_fields, *(RIGHTS if obj == request.user else ()))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if text := search_term.strip():
            queryset = queryset.filter(player_named(text) | Q(email__icontains=text))
        return queryset, False

    @admin.action(description=_("Make moderators"), permissions=["change"])
    def appoint(self, request: HttpRequest, users: QuerySet[User]) -> None:
        Group.objects.get(name=moderators.GROUP).user_set.add(*users)
        count = users.update(is_staff=True)
        self.message_user(request, _("Moderators appointed: %(count)d.") % {"count": count})
