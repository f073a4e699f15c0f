"""The bots' ladder: each bot account's level against our bots, from its matches through the API."""

from collections.abc import Iterable

from django.db.models import Max

from games.players.models import Player
from games.ratings import levels
from leaderboard.boards import LADDER, Board
from leaderboard.models import Standing


def relist(player: Player, games: Iterable[str]) -> None:
    """For a player whom the caller has locked."""
    for rules_id in games if player.is_bot else ():
        if level := levels.programs_level(player, rules_id):
            played = levels.played_by_program(player, rules_id)
            row = played.aggregate(reached_at=Max("match__ended_at")) | {
                "value": max(level.skill.value, 0),
                "guest": False,
                "listed": not player.private and not player.is_banned,
            }
            board = Board(LADDER, rules_id).key
            Standing.objects.update_or_create(player=player, board=board, defaults=row)
