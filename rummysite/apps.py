from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "rummysite"

    def ready(self) -> None:
        from rummysite.accounts import adapter  # noqa: F401 (connects its receivers)
