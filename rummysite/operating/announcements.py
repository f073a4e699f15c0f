"""The operator's notice. It rides on the answers that open pages ask for anyway."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from rummysite.models import Announcement
from rummysite.outages.monitor import Periodic


class Reader(Periodic):
    """So that no page and no move pays for a query."""

    interval = 2
    text: str | None = None  # until it has looked

    def read(self) -> None:
        showing = Announcement.objects.filter(until__gt=timezone.now()).order_by("-pk")
        self.text = showing.values_list("text", flat=True).first() or ""

    def check(self) -> None:
        with suppress(Error):  # in an outage, the last one stands
            self.read()
        connection.close()


reader = Reader()


def context(request: HttpRequest) -> dict[str, object]:
    return {"announcement": reader.text or ""}


class AnnouncementMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if "HX-Request" in request.headers and reader.text is not None:
            response["Site-Notice"] = quote(reader.text)
        return response
