from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class LeaderboardConfig(AppConfig):
    name = "leaderboard"
    verbose_name = _("Leaderboard")

    def ready(self) -> None:
        from leaderboard import receivers  # noqa: F401
        from leaderboard.moderation import erasing, moderators  # noqa: F401

        post_migrate.connect(moderators.set_up_group, sender=self)
