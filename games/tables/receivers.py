from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest

from games.players import signals
from games.players.models import Player
from games.players.profiles import Section
from games.players.sessions import player_id
from games.tables.presenters.profile import play_record


@receiver(signals.describing)
def games_played(request: HttpRequest, player: Player, **kwargs: Any) -> Section:
    record = play_record(player, request.user, own=player_id(request) == player.pk)
    return Section("tables/profile.html", {"record": record})
