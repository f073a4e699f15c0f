"""The site's own duplicate, open from one Monday to the next by UTC."""

from datetime import UTC, datetime, time, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.tournaments import running
from games.tournaments.models import Format, Tournament

DEALS = 12
WEEK = timedelta(weeks=1)


def under_way() -> Tournament | None:
    return Tournament.objects.filter(week__gt=timezone.now().date() - WEEK).first()


@transaction.atomic
def this_weeks() -> Tournament | None:
    """One that was open when the operator turned them off still runs to its end."""
    today = timezone.now().date()
    monday = today - timedelta(days=today.weekday())
    if not settings.WEEKLY_DUPLICATE:
        return Tournament.objects.filter(week=monday).first()
    terms = {
        "format": Format.DUPLICATE,
        "rules_id": "gin",
        "bot": "club",
        "rounds": DEALS,
        "rounds_asked": DEALS,
        "hands": 1,
        "clock": 0,
        "window": WEEK,
        "closes_at": datetime.combine(monday + WEEK, time(), UTC),
    }
    tournament, is_new = Tournament.objects.get_or_create(week=monday, defaults=terms)
    if is_new:
        running.start(tournament)
    return tournament
