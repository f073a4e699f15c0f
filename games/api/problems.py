"""How the API says no."""

from http import HTTPStatus

from django.http import JsonResponse
from django.utils.translation import gettext_noop

from games.players.refusals import Reason


class Denied(Reason):
    TOO_MANY_TOKENS = gettext_noop("You can have %(most)d tokens at once. Revoke one first.")
    NO_SUCH_SCOPE = gettext_noop("This token lacks the scope “%(scope)s”.")
    PLAYED_ON_THE_SITE = gettext_noop(
        "This table is played on the site's pages. Only a bot account meets people through the API."
    )
    BOTS_ONLY = gettext_noop("Only a bot account answers challenges through the API.")
    TOO_MANY_MATCHES = gettext_noop(
        "You can have %(most)d matches under way through the API. Finish or leave one first."
    )
    NOT_ON_OFFER = gettext_noop("In this game, %(name)s is one of %(values)s.")


def problem(status: int, detail: str, code: str = "") -> JsonResponse:
    code = code or HTTPStatus(status).phrase.lower().replace(" ", "_")
    return JsonResponse({"code": code, "detail": detail}, status=status)
