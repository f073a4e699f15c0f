from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.tables import receivers  # noqa: F401 (connects its receiver)
