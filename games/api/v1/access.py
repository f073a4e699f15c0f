"""Who is asking, what their token allows, and how often they may ask."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from ninja.security import HttpBearer

from games.api import tokens
from games.api.models import Scope, Token
from games.api.problems import Denied
from games.players import addresses, limits
from games.players.models import Player
from games.players.refusals import Refusal


class SignedRequest(HttpRequest):
    auth: Player
    token: Token | None


class PersonalToken(HttpBearer):
    openapi_description = "Made at /accounts/tokens/, with the scopes `read` and `play`."

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope

    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        found = cast(SignedRequest, request).token
        if found and self.scope not in found.scopes:
            raise Refusal(Denied.NO_SUCH_SCOPE, 403, scope=self.scope.value)
        return found.player if found else None


def rate_limited(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Counts by a good token's player, or else by address.

    django-ninja's own throttles run after authentication, and so never see a bad token.
    """

    @wraps(view)
    def counted(request: SignedRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        request.token = tokens.find(secret) if scheme.lower() == "bearer" else None
        limits.spend(
            "api", request.token.player_id if request.token else addresses.network_of(request)
        )
        return view(request, *args, **kwargs)

    return counted
