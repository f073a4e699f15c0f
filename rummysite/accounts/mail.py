"""Whether the site can send mail. With no mail server, its pages must not say that it does."""

from django.conf import settings
from django.http import HttpRequest

PRINTED = "django.core.mail.backends.console.EmailBackend"
DROPPED = "django.core.mail.backends.dummy.EmailBackend"


def is_off() -> bool:
    return settings.EMAIL_BACKEND == DROPPED


def is_printed() -> bool:
    """Only a site that nobody else can reach prints its mail, secret links and all."""
    return settings.EMAIL_BACKEND == PRINTED


def context(request: HttpRequest) -> dict[str, object]:
    return {"mail_is_off": is_off(), "mail_is_printed": is_printed()}
