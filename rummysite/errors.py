"""Error pages in the site's look. They touch no database, as it may be what failed."""

import logging
import sys
from collections.abc import Callable

from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.api.problems import problem
from games.play.reasons import TableReason
from games.players.refusals import Refusal
from rummysite.outages.causes import is_outage

logger = logging.getLogger(__name__)

# A status has many causes, so its heading names none: the sentence does.
TITLES = {
    400: gettext_lazy("Misdeal"),
    403: gettext_lazy("That can't be done"),
    404: gettext_lazy("Nothing here"),
    405: gettext_lazy("Not that way"),
    409: gettext_lazy("Not just now"),
    429: gettext_lazy("Too much at once"),
    500: gettext_lazy("We dropped the cards"),
    503: gettext_lazy("Back in a moment"),
}


def form_for(request: HttpRequest) -> str:
    if request.path.startswith("/api/v1/"):
        return "json"
    return "text" if "HX-Request" in request.headers else "page"


def error_page(request: HttpRequest, status: int, sentence: str, code: str = "") -> HttpResponse:
    return page_as(form_for(request), status, sentence, code)


def page_as(form: str, status: int, sentence: str, code: str = "", **links: str) -> HttpResponse:
    if form == "json":
        return problem(status, sentence, code)
    if form == "text":
        return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    context = {"status": status, "title": TITLES.get(status, TITLES[403]), "sentence": sentence}
    return HttpResponse(render_to_string("error.html", context | links), status=status)


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    links = {}
    if refusal.reason is TableReason.SIGNED_OUT:
        links["sign_in_url"] = reverse("account_login", query={"next": request.path})
    response = page_as(form_for(request), refusal.status, str(refusal), refusal.code, **links)
    if refusal.status == 429:
        response["Retry-After"] = refusal.retry_after
    if refusal.status == 404 and "HX-Request" in request.headers:
        response["HX-Refresh"] = "true"  # What the open page shows is no longer true.
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 400, _("That request made no sense to us. Nothing was changed."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, _("You don't have the right to do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        request, 404, _("There is nothing at this address, or it isn't yours to see.")
    )


def too_many(request: HttpRequest) -> HttpResponse:
    told = _("That is too many tries. Wait a minute, and try again.")
    return refusal_page(request, Refusal(told, 429))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(request, 403, _("That page was out of date, or cookies are off. Reload it."))


def unavailable(request: HttpRequest) -> HttpResponse:
    response = error_page(
        request, 503, _("The site can't reach its database. Your games are safe.")
    )
    response["Retry-After"] = "2"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):  # raised in middleware, not in a view
        return unavailable(request)
    return error_page(request, 500, _("Something broke on our side. Your games are safe."))


class ErrorPageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code != 405:  # Django has no handler for this one, and sends no page
            return response
        page = error_page(request, 405, _("This address works only from its own button or link."))
        page["Allow"] = response["Allow"]
        return page

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return refusal_page(request, error)
        if is_outage(error):
            return unavailable(request)
        if isinstance(error, DataError):  # a NUL or a vast number, which no column can hold
            logger.warning("A value was refused by the database", exc_info=error)
            return bad_request(request, error)
        return None
