from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class InboxConfig(AppConfig):
    name = "games.inbox"

    def ready(self) -> None:
        from games.inbox import player_data  # noqa: F401 (connects its receiver)

        autodiscover_modules("message_kinds")
