"""Lists, a page at a time."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.daily import calendar, deals
from games.daily.history import month_of
from games.play.models import Hand
from games.play.records import record_json
from games.play.visibility import Reader
from games.players.models import Player

PAGE_SIZE = 25
Row = TypeVar("Row", bound=Model)
Page = dict[str, Any]


def same_address(request: HttpRequest, **changes: object) -> str:
    query = request.GET.copy()
    for name, value in changes.items():
        query[name] = str(value)
    return request.build_absolute_uri(f"{request.path}?{query.urlencode()}")


def latest_first(
    request: HttpRequest, rows: QuerySet[Row], before: int | None, shown: Callable[[Row], object]
) -> Page:
    """By id and not by offset, so that a late page costs no more, and new rows shift nothing."""
    found = list((rows.filter(pk__lt=before) if before else rows).order_by("-pk")[: PAGE_SIZE + 1])
    more = same_address(request, before=found[-2].pk) if len(found) > PAGE_SIZE else None
    return {"items": [shown(row) for row in found[:PAGE_SIZE]], "next": more}


def records(request: HttpRequest, hands: Any, before: int | None, reader: Reader) -> Page:
    def record(hand: Hand) -> object:
        return record_json(hand, reader)

    return latest_first(request, hands.for_records(), before, record)


def dailies(request: HttpRequest, month: str | None, player: Player | None) -> Page:
    asked = date.fromisoformat(f"{month}-01") if month else calendar.today()
    found = month_of(asked, deals.first_day(), player)
    earlier = same_address(request, month=f"{found.previous:%Y-%m}") if found.previous else None
    return {"items": found.days[::-1], "next": earlier}
