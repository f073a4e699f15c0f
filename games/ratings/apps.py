from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.ratings import ledger  # noqa: F401 (connects its receiver)
