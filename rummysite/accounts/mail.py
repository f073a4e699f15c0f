"""An account's mail. It is sent by a job, and with no mail server the pages say that it is off."""

from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage, send_mail
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from games import jobs
from rummysite.models import OutgoingMail

PRINTED = "django.core.mail.backends.console.EmailBackend"
DROPPED = "django.core.mail.backends.dummy.EmailBackend"


def is_off() -> bool:
    return settings.EMAIL_BACKEND == DROPPED


def is_printed() -> bool:
    """Only a site that nobody else can reach prints its mail, secret links and all."""
    return settings.EMAIL_BACKEND == PRINTED


def context(request: HttpRequest) -> dict[str, object]:
    return {"mail_is_off": is_off(), "mail_is_printed": is_printed()}


@transaction.atomic
def queue(message: EmailMessage) -> None:
    (to,) = message.to
    row = OutgoingMail.objects.create(to=to, subject=str(message.subject), body=str(message.body))
    jobs.enqueue("send_mail", row.pk)


def send(key: int) -> None:
    row = OutgoingMail.objects.get(pk=key)
    send_mail(row.subject, row.body, None, [row.to])
    row.delete()


@receiver(pre_delete, sender=EmailAddress)
def forget_unsent(instance: EmailAddress, **kwargs: Any) -> None:
    if not EmailAddress.objects.filter(email=instance.email).exclude(pk=instance.pk).exists():
        OutgoingMail.objects.filter(to=instance.email).delete()
