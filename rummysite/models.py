from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Heartbeat(models.Model):
    """One row: when a worker, on any machine, last reached the database."""

    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_heartbeat")]

    def __str__(self) -> str:
        return self.at.isoformat()


def in_an_hour() -> datetime:
    return timezone.now() + timedelta(hours=1)


class Announcement(models.Model):
    """The latest that has not run out shows on every page."""

    text = models.CharField(_("text"), max_length=200)
    until = models.DateTimeField(_("shown until (UTC)"), default=in_an_hour, db_index=True)

    class Meta:
        verbose_name = _("notice to everyone")
        verbose_name_plural = _("notices to everyone")

    def __str__(self) -> str:
        return self.text


class OutgoingMail(models.Model):
    """An email until it is sent. It may hold a secret link, so the job has only its number."""

    to = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    queued_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Mail {self.pk}"
