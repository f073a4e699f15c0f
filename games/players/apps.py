from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        from games.players import accounts  # noqa: F401 (connects its receivers)
