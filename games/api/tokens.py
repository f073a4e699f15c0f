"""Personal tokens. Only a digest is stored: the secret is random, so SHA-256 is slow enough."""

import hashlib
from collections.abc import Sequence
from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.api.models import Token
from games.api.problems import Denied
from games.players import limits
from games.players.models import Player, User
from games.players.refusals import Refusal

MOST = 10


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


@transaction.atomic
def make(player: Player, name: str, scopes: Sequence[str], press: str) -> str | None:
    """The secret, which is the same for both halves of a double tap. None once it is revoked."""
    Player.objects.lock(player.pk)
    made_from = f"{player.pk} {press} {name} {sorted(scopes)}"
    secret = "rummy_" + salted_hmac("token", made_from, algorithm="sha256").hexdigest()
    if made := player.tokens.filter(digest=_digest(secret)).first():
        return None if made.revoked else secret
    if player.tokens.filter(revoked=False).count() >= MOST:
        raise Refusal(Denied.TOO_MANY_TOKENS, most=MOST)
    limits.spend("tokens", player.pk)
    player.tokens.create(name=name, scopes=scopes, digest=_digest(secret))
    return secret


def find(secret: str) -> Token | None:
    good = Token.objects.filter(revoked=False, player__user__is_active=True)
    token = good.select_related("player").filter(digest=_digest(secret.strip())).first()
    if token and token.used_on != timezone.localdate():
        Token.objects.filter(pk=token.pk).update(used_on=timezone.localdate())
    return token


@receiver([password_changed, password_reset])
def revoke_all(user: User, **kwargs: Any) -> None:
    """Whoever had the old password may have made one."""
    Token.objects.filter(player__user=user).update(revoked=True)


def export(player: Player) -> dict[str, object]:
    columns = ("name", "scopes", "made_at", "used_on", "revoked")
    return {"tokens.json": list(player.tokens.order_by("pk").values(*columns))}
