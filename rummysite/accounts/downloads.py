"""All that the site holds about a player, as a zip file."""

import io
import json
import zipfile

from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict
from django.template.loader import render_to_string

from games.api import tokens
from games.daily import player_data as daily
from games.play import player_data as play
from games.players import friends
from games.players.models import Player
from games.ratings import player_data as ratings
from games.study import player_data as study
from games.tournaments import player_data as tournaments
from leaderboard import player_data as boards


def _text(data: object) -> str:
    if isinstance(data, str):
        return data
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)


def archive(player: Player) -> bytes:
    about = model_to_dict(player, exclude=["id", "user"])
    about["email"] = player.user.email if player.user else ""
    about |= {"games_met": player.games_met, "last_table": player.last_table}
    files = {
        "README.txt": render_to_string("players/download.txt"),
        "player.json": about,
        **play.export(player),
        **boards.export(player),
        **daily.export(player),
        **ratings.export(player),
        **study.export(player),
        **tournaments.export(player),
        **tokens.export(player),
        **friends.export(player),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in files.items():
            zipped.writestr(name, _text(data))
    return buffer.getvalue()
