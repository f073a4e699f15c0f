"""Declaring that a program plays an account."""

from django.db import transaction

from games.play import seating
from games.play.player_data import give_up_seats
from games.play.policies import FROM_THE_QUEUE
from games.players.models import Player
from games.ratings import queue
from games.tournaments import player_data as tournaments
from leaderboard import standings


@transaction.atomic
def declare(player: Player) -> None:
    """For good: or a program's wins could be brought back onto people's boards."""
    player = Player.objects.lock(player.pk)
    player.is_bot = True
    player.save(update_fields=["is_bot"])
    queue.cancel(player.pk)
    strict = {"matches__current": True, "matches__kind__in": FROM_THE_QUEUE}
    give_up_seats(player, seating.open_live_tables().filter(**strict))
    tournaments.withdraw_everywhere(player)
    standings.rebuild(player)
