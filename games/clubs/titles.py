"""Naming a new club or tournament, and making it once however often its form is sent."""

from typing import Any, TypeVar

from django.db.models import Model
from django.utils.crypto import salted_hmac

from games.play.models import new_slug
from games.players import limits
from games.players.models import Player
from leaderboard.models import Title

Titled = TypeVar("Titled", bound=Model)


def new_title(author: Player, name: str, description: str) -> Title:
    limits.spend("events", author.pk)
    return Title.objects.create(name=name, description=description, author=author)


def create_once(
    model: type[Titled], player: Player, name: str, description: str, press: str, **fields: Any
) -> tuple[Titled, bool]:
    """Returns the row and whether it is new. Call it in a transaction."""
    Player.objects.lock(player.pk)
    key = f"{player.pk} {press or new_slug()}"
    slug = salted_hmac("founding", key, algorithm="sha256").hexdigest()[:16]
    fields["title"] = lambda: new_title(player, name, description)
    return model._default_manager.get_or_create(slug=slug, defaults=fields)
