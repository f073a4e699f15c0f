"""All that the site holds about a player, as a zip file."""

import zipfile
from collections.abc import AsyncIterator, Iterator
from io import TextIOWrapper
from tempfile import TemporaryFile
from typing import IO

from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection
from django.db.models import QuerySet
from django.forms import model_to_dict
from django.template.loader import render_to_string

from games.api import tokens
from games.chat import player_data as chat
from games.clubs import player_data as clubs
from games.daily import player_data as daily
from games.inbox import player_data as inbox
from games.play import player_data as play
from games.players import friends
from games.players.models import Player
from games.ratings import player_data as ratings
from games.study import player_data as study
from games.tournaments import player_data as tournaments
from leaderboard import player_data as boards

_SOURCES = (play, boards, daily, ratings, study, clubs, tournaments, tokens, friends, chat, inbox)
_JSON = DjangoJSONEncoder(ensure_ascii=False, indent=2)
BLOCK = 64 * 1024  # bytes


def _pieces(data: object) -> Iterator[str]:
    """A queryset becomes a JSON list, and an iterator holds lines. Neither is ever held whole."""
    if isinstance(data, QuerySet):
        yield "["
        for number, row in enumerate(data.iterator(200)):
            yield f"{',' if number else ''}\n{_JSON.encode(row)}"
        yield "\n]"
    elif isinstance(data, Iterator):
        yield from data
    else:
        yield data if isinstance(data, str) else _JSON.encode(data)


def archive(player: Player) -> IO[bytes]:
    """A temporary file, at its end."""
    about = model_to_dict(player, exclude=["id", "user"])
    about["email"] = player.user.email if player.user else ""
    about |= {"games_met": player.games_met, "last_table": player.last_table}
    files = {"README.txt": render_to_string("players/download.txt"), "player.json": about}
    for source in _SOURCES:
        files |= source.export(player)
    file = TemporaryFile()  # noqa: SIM115 (`blocks_of` closes it)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in files.items():
            with TextIOWrapper(zipped.open(name, "w", force_zip64=True), "utf-8") as member:
                member.writelines(_pieces(data))
    return file


def _give_connection_back() -> None:
    if not connection.in_atomic_block:
        connection.close()


async def blocks_of(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read a plain file into memory before sending any of it."""
    await sync_to_async(_give_connection_back)()  # A slow reader must not hold it.
    with file:
        file.seek(0)
        while block := await sync_to_async(file.read, thread_sensitive=False)(BLOCK):
            yield block
