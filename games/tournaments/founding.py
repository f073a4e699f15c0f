"""Making a club or a tournament: once, however often its form is sent."""

from typing import Any, TypeVar

from django.utils.crypto import salted_hmac

from games.play.models import new_slug
from games.players import limits
from games.players.models import Player
from games.tournaments.models import Club, Tournament
from leaderboard.models import Title

Founded = TypeVar("Founded", Club, Tournament)


def new_title(author: Player, name: str, description: str) -> Title:
    limits.spend("events", author.pk)
    return Title.objects.create(name=name, description=description, author=author)


def found(
    model: type[Founded], player: Player, name: str, description: str, press: str, **fields: Any
) -> tuple[Founded, bool]:
    """With whether it is new. Call it in a transaction."""
    Player.objects.lock(player.pk)
    key = f"{player.pk} {press or new_slug()}"
    slug = salted_hmac("founding", key, algorithm="sha256").hexdigest()[:16]
    fields["title"] = lambda: new_title(player, name, description)
    return model.objects.get_or_create(slug=slug, defaults=fields)
