"""Who is asking, what their token allows, and how often they may ask."""

from django.http import HttpRequest
from ninja.security import HttpBearer
from ninja.throttling import BaseThrottle

from games.api import tokens
from games.api.models import Scope
from games.api.problems import Denied
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal


class SignedRequest(HttpRequest):
    auth: Player


class PersonalToken(HttpBearer):
    openapi_description = "Made at /accounts/tokens/, with the scopes `read` and `play`."

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope

    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        found = tokens.find(token)
        if found and self.scope not in found.scopes:
            raise Refusal(Denied.NO_SUCH_SCOPE, 403, scope=self.scope.value)
        return found.player if found else None


class RateLimit(BaseThrottle):
    def allow_request(self, request: HttpRequest) -> bool:
        """Refuses by raising, so that the answer names the limit."""
        player = getattr(request, "auth", None)
        limits.spend("api", player.pk if player else limits.network_of(request))
        return True
