"""Error pages in the site's look. They touch no database, as it may be what failed."""

import logging
import sys

from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from games.players.refusals import Refusal

logger = logging.getLogger(__name__)

OUTAGES = (OperationalError, InterfaceError, RedisError)
TITLES = {
    400: "Misdeal",
    403: "Members only",
    404: "No such table",
    405: "Not that way",
    409: "Not just now",
    429: "Easy does it",
    500: "We dropped the cards",
    503: "Back in a moment",
}


def error_page(request: HttpRequest, status: int, sentence: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    context = {"status": status, "title": TITLES[status], "sentence": sentence}
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 400, "That request made no sense to us. Nothing was changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, "You don't have the right to do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "There is nothing at this address, or it isn't yours to see.")


def too_many(request: HttpRequest) -> HttpResponse:
    return error_page(request, 429, "That is too many tries. Wait a minute, and try again.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(request, 403, "That page was out of date, or cookies are off. Reload it.")


def unavailable(request: HttpRequest) -> HttpResponse:
    response = error_page(request, 503, "The site can't reach its database. Your games are safe.")
    response["Retry-After"] = "2"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OUTAGES):  # raised in middleware, not in a view
        return unavailable(request)
    return error_page(request, 500, "Something broke on our side. Your games are safe.")


class ErrorPageMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:  # Django has no handler for this one, and sends no page
            return response
        page = error_page(request, 405, "This address works only from its own button or link.")
        page["Allow"] = response["Allow"]
        return page

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return error_page(request, error.status, str(error))
        if isinstance(error, OUTAGES):
            return unavailable(request)
        if isinstance(error, DataError):  # a NUL or a vast number, which no column can hold
            logger.warning("A value was refused by the database", exc_info=error)
            return bad_request(request, error)
        return None
