"""Version 1 of the API. An operation's docstring is its description in the schema."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.api.problems import problem
from games.api.v1 import history, public, tables
from games.api.v1.access import rate_limited
from games.play.models import Table
from games.rules.errors import IllegalMove, RulesError

api = NinjaAPI(
    title="Rummy",
    version="1",
    description="Cards and moves are in record notation. A list's `next` is its following page.",
    docs_url=None,  # it would load scripts from another site
)
api.add_decorator(rate_limited, mode="view")
api.add_decorator(never_cache, mode="view")
api.add_router("", public.router)
api.add_router("/me", history.router)
api.add_router("", tables.router)


@api.exception_handler(Http404)
@api.exception_handler(Table.DoesNotExist)
def not_found(request: HttpRequest, error: Exception) -> HttpResponse:
    return problem(404, _("There is nothing at this address, or it isn't yours to see."))


@api.exception_handler(AuthenticationError)
def no_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    response = problem(401, _("Send a token that is in force, as “Authorization: Bearer …”."))
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return problem(error.status_code, _("The request's body is not JSON."))


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{each['loc'][-1]}: {each['msg']}." for each in error.errors)
    return problem(422, " ".join(faults), "invalid")


@api.exception_handler(RulesError)
def against_the_rules(request: HttpRequest, error: RulesError) -> HttpResponse:
    status = 409 if isinstance(error, IllegalMove) else 422
    return problem(status, error.sentence(translation), error.code)
