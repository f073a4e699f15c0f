from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SiteConfig(AppConfig):
    name = "rummysite"
    verbose_name = _("Site")

    def ready(self) -> None:
        from rummysite.accounts import adapter  # noqa: F401 (connects its receivers)
