from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from games.players.models import Player, User
from leaderboard import moderators
from leaderboard.admin import actions
from leaderboard.admin.desk import Desk, record_of


@admin.register(Player)
class PlayerAdmin(Desk):
    list_display = ("name", "has_account", "ban", "private", "joined_at", "last_seen")
    list_filter = (("banned_until", admin.EmptyFieldListFilter), "private")
    sortable_by = ()
    ordering = ("-id",)
    search_fields = ("name",)
    search_help_text = "The start of a name."
    name_field = "name_key"
    actions = actions.ON_PLAYERS
    fields = (("name", "has_account"), ("joined_at", "last_seen"), ("ban", "private"), "record")

    @admin.display(boolean=True)
    def has_account(self, player: Player) -> bool:
        return not player.is_guest

    @admin.display(description="banned until")
    def ban(self, player: Player) -> object:
        if not player.is_banned:
            return None
        return "for good" if player.is_banned_for_good else player.banned_until

    def record(self, player: Player) -> str:
        return record_of(player)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    """For appointing moderators and shutting accounts. People make and delete their own."""

    list_display = ("username", "email", "is_staff", "is_superuser", "is_active")
    search_fields = ("username", "email")
    readonly_fields = ("username", "last_login", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "last_login", "date_joined")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )
    actions = ("appoint",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(description="Make moderators", permissions=["change"])
    def appoint(self, request: HttpRequest, users: QuerySet[User]) -> None:
        Group.objects.get(name=moderators.GROUP).user_set.add(*users)
        self.message_user(request, f"Moderators appointed: {users.update(is_staff=True)}.")
