"""Players, matches and Daily attempts by day, counted from the site's own tables."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, F, Q
from django.db.models.functions import TruncDate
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
    players: int = 0
    returning: int = 0
    matches: int = 0
    dailies: int = 0


def by_day() -> list[Day]:
    """The latest first."""
    days = [timezone.now().date() - timedelta(days=ago) for ago in range(DAYS)]
    seats = Participant.objects.filter(
        match__started_at__gte=datetime.combine(days[-1], time(), UTC), is_bot=False
    )
    person = Q(player__is_bot=False)
    rows = (
        seats.annotate(day=TruncDate("match__started_at"))
        .values("day")
        .annotate(
            players=Count("player", distinct=True, filter=person),
            returning=Count(
                "player", distinct=True, filter=person & Q(player__joined_at__lt=F("day"))
            ),
            matches=Count("match", distinct=True),
            dailies=Count("match", filter=Q(match__kind__in=[Kind.DAILY, Kind.PRACTICE])),
        )
    )
    found = {row["day"]: Day(**row) for row in rows}
    return [found.get(day, Day(day)) for day in days]


def page(request: HttpRequest) -> HttpResponse:
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied
    context = admin.site.each_context(request) | {"title": _("Activity"), "days": by_day()}
    return TemplateResponse(request, "admin/activity.html", context)
