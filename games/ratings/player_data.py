"""The ratings' part in a player's merge and download."""

from games.players.models import Player
from games.ratings.models import Seek


def merge(guest: Player, account: Player) -> None:
    """A guest has no rating, but may be waiting in the queue."""
    if not Seek.objects.filter(player=account).exists():
        Seek.objects.filter(player=guest).update(player=account)


def export(player: Player) -> dict[str, object]:
    changes = player.rating_changes.order_by("pk")
    return {"ratings.json": list(changes.values("rules_id", "at", "mu_before", "mu", "sigma"))}
