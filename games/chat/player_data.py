"""The chat's part in a player's merge and download. Their lines are deleted with them."""

from games.players.models import Player


def merge(guest: Player, account: Player) -> None:
    guest.lines.update(author=account)


def export(player: Player) -> dict[str, object]:
    return {"chat.json": player.lines.order_by("pk").values("said_at", "text")}
