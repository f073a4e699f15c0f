"""Who moderates: the group with its rights, and whom each member may act on."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

from games.players.models import User

GROUP = "Moderators"
RIGHTS = {
    "leaderboard": ("moderate", "view_score", "view_case", "view_report", "view_ruling"),
    "players": ("view_player",),
    "play": ("view_hand",),  # opens any finished hand's replay, a secret daily's too
}


def set_up_group(**kwargs: Any) -> None:
    if not kwargs.get("plan", True) and Group.objects.filter(name=GROUP).exists():
        return  # nothing was migrated
    group, _ = Group.objects.get_or_create(name=GROUP)
    for app, names in RIGHTS.items():
        create_permissions(apps.get_app_config(app), verbosity=0)  # ours may come before Django's
        rights = Permission.objects.filter(content_type__app_label=app, codename__in=names)
        group.permissions.add(*rights)


def _seniority(user: User) -> int:
    return 2 if user.is_superuser else int(user.is_staff)


def may_act_on(moderator: User, user: User | None) -> bool:
    """Nobody acts on themself, or on someone above them. A guest has no user."""
    return user is None or (user != moderator and _seniority(user) <= _seniority(moderator))
