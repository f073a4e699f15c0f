"""Jobs whose worker died, and jobs that were set aside."""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone
from procrastinate.contrib.django.models import ProcrastinateJob

from games.jobs import RETRIES

HEARTBEAT_SECONDS, STALLED_SECONDS = 10, 30
FAILURES_KEPT_FOR = timedelta(days=1)


def take_over_stalled() -> None:
    """A job that kills its worker every time is set aside like any other that keeps failing."""
    silent = Q(worker__last_heartbeat__lt=Now() - timedelta(seconds=STALLED_SECONDS))
    stalled = ProcrastinateJob.objects.filter(Q(worker=None) | silent, status="doing")
    for job in stalled:
        # A periodic job is left to its next round, which may already be queued.
        again = job.attempts < RETRIES and not job.queueing_lock
        row = ProcrastinateJob.objects.filter(pk=job.pk, status="doing")
        row.update(status="todo" if again else "failed", attempts=job.attempts + 1, worker=None)


def forget_old_failures() -> None:
    """The sweep then queues afresh whatever still needs doing."""
    failed = ProcrastinateJob.objects.filter(status__in=("failed", "cancelled", "aborted"))
    failed.exclude(procrastinateevent__at__gt=timezone.now() - FAILURES_KEPT_FOR).delete()
