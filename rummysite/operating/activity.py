"""Players, matches and Daily attempts by day, counted from the site's own tables."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from django.contrib import admin
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.play.models import Participant
from games.play.policies import Kind

DAYS = 30


@dataclass(frozen=True)
class Day:
    day: date
    players: int
    returning: int
    matches: int
    dailies: int


def _count(day: date) -> Day:
    began = datetime.combine(day, time(), UTC)
    seats = Participant.objects.filter(
        match__started_at__gte=began, match__started_at__lt=began + timedelta(days=1), is_bot=False
    )
    person = Q(player__is_bot=False)
    counts = seats.aggregate(
        players=Count("player", distinct=True, filter=person),
        returning=Count("player", distinct=True, filter=person & Q(player__joined_at__lt=began)),
        matches=Count("match", distinct=True),
        dailies=Count("match", filter=Q(match__kind__in=[Kind.DAILY, Kind.PRACTICE])),
    )
    return Day(day, **counts)


def by_day() -> list[Day | None]:
    """The latest first. A day that is over is counted once, as a count reads all its matches."""
    today, *past = (timezone.now().date() - timedelta(days=ago) for ago in range(DAYS))
    kept = timedelta(days=DAYS).total_seconds()
    earlier = (cache.get_or_set(f"activity:{day}", partial(_count, day), kept) for day in past)
    return [_count(today), *earlier]


def page(request: HttpRequest) -> HttpResponse:
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied
    context = admin.site.each_context(request) | {"title": _("Activity"), "days": by_day()}
    return TemplateResponse(request, "admin/activity.html", context)
