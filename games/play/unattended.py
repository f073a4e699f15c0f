"""Live tables that no browser is asking about: their clocks run out, and in the end they close."""

from datetime import timedelta

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from games.play import endings, seating, services
from games.play.models import DAY, Match, Table
from games.play.policies import INFORMAL

CLOSE_AFTER, CLOSE_AFTER_DAYS = timedelta(hours=2), timedelta(days=7)
KEPT_FOR = timedelta(days=90)
# A browser asks the moment that a clock runs out, so the first few seconds are left to it.
UNATTENDED_AFTER = timedelta(seconds=5)


def _abandoned() -> QuerySet[Table]:
    now = timezone.now()
    quiet = seating.open_live_tables().filter(changed_at__lt=now - CLOSE_AFTER)
    # Over days, only the clock ends a match, and a table waits a week for one to begin.
    patient = Match.objects.filter(table=OuterRef("pk"), current=True, clock__gte=DAY).filter(
        Q(deadline__isnull=False) | Q(table__changed_at__gt=now - CLOSE_AFTER_DAYS)
    )
    # Friends who have paused, or play with no clock, may finish another day.
    kept = Match.objects.filter(
        Q(paused_at__isnull=False) | (Q(table__public=False) & (Q(clock=0) | Q(clock__gte=DAY))),
        table=OuterRef("pk"),
        kind__in=INFORMAL,
        started_at__isnull=False,
        ending="",
        table__changed_at__gt=now - KEPT_FOR,
    )
    seen = quiet.filter(~Exists(kept)).alias(seen=Max("seats__seen_at"))
    return seen.filter(~Exists(patient), seen__lt=now - CLOSE_AFTER)


def due() -> list[str]:
    late = timezone.now() - UNATTENDED_AFTER
    overdue = seating.open_live_tables().filter(matches__deadline__lt=late)
    return [*overdue.values_list("slug", flat=True), *_abandoned().values_list("slug", flat=True)]


def tend(key: str) -> None:
    with services.changing(key) as table_state:
        if _abandoned().filter(slug=key).exists():
            endings.close_table(table_state)
        else:
            services.attend(table_state, None)
