from django.apps import AppConfig


class StudyConfig(AppConfig):
    name = "games.study"

    def ready(self) -> None:
        from games.study import statistics  # noqa: F401
