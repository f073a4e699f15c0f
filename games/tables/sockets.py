"""The websocket. It tells a browser that something changed, and nothing else."""

import time
from collections import Counter
from contextlib import suppress
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import Error
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.urls import re_path
from redis import RedisError

from games.play import clocks, notifications, seating
from games.play.models import Table
from games.players import limits
from games.players.sessions import PLAYER
from games.tables.lookout import Lookout

MAX_FRAME_BYTES = 1024
MAX_FRAMES, FRAME_WINDOW = 20, 10.0  # in so many seconds
MAX_PER_PLAYER, MAX_PER_ADDRESS = 20, 300  # on one worker; the second is for those with no player
POLICY_VIOLATION, RESTARTING = 1008, 1012

_open: Counter[int | str] = Counter()  # sockets do live in a worker's memory, so their count does
_lookout = Lookout()


class Bell(AsyncWebsocketConsumer):
    who: int | str | None = None
    frames, window_began = 0, 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        _lookout.post()
        if _lookout.redis_is_away:  # channels-redis would keep a queue for every failed try
            await _refuse(scope, receive, send)
            return
        try:
            with suppress(RedisError, Error):  # the browser polls, and tries again later
                await super().__call__(scope, receive, send)
        finally:
            _lookout.prompts.discard(self.prompt)
            if self.who is not None:
                _open[self.who] -= 1
                if not _open[self.who]:
                    del _open[self.who]

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit a thread for every ring, to tidy connections that we never hold.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        self.slug = self.scope["url_route"]["kwargs"].get("slug")
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        address = limits.network((self.scope.get("client") or [""])[0])
        who = await self._admit(headers, address) if _same_origin(headers) else None
        if who is None or _open[who] >= (MAX_PER_ADDRESS if who == address else MAX_PER_PLAYER):
            await self.close()
            return
        self.who = who
        _open[who] += 1
        # Channels leaves these groups when the socket closes.
        self.groups = [notifications.table_group(self.slug) if self.slug else notifications.LOBBY]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        _lookout.prompts.add(self.prompt)

    @database_sync_to_async
    def _admit(self, headers: dict[str, str], address: str) -> int | str | None:
        """The player, or failing that the address; None if there is no such table to watch."""
        if not limits.allows("sockets", address):
            return None
        if self.slug and not seating.open_live_tables().filter(slug=self.slug).exists():
            return None
        key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
        player: int | None = import_module(settings.SESSION_ENGINE).SessionStore(key).get(PLAYER)
        return player or address

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        now = time.monotonic()
        if now - self.window_began > FRAME_WINDOW:
            self.frames, self.window_began = 0, now
        self.frames += 1
        if self.frames == MAX_FRAMES + 1:
            await self.close(POLICY_VIOLATION)

    async def ring(self, message: dict[str, Any]) -> None:
        await self._tell(f'{{"version": {message["version"]}}}')

    async def prompt(self) -> None:
        """A ring with no version: the browser asks, whatever it shows."""
        await self._tell("{}")

    async def _tell(self, frame: str) -> None:
        if self.frames <= MAX_FRAMES:
            with suppress(RuntimeError, OSError):  # it closed as the ring came
                await self.send(frame)

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        if isinstance(self.who, int) and self.slug and message["code"] != RESTARTING:
            with suppress(Error, Table.DoesNotExist):
                await database_sync_to_async(clocks.disconnect)(self.slug, self.who)
        await super().websocket_disconnect(message)


def _same_origin(headers: dict[str, str]) -> bool:
    host = headers.get("host", "").lower()
    try:
        origin = urlsplit(headers.get("origin", "")).netloc.lower()
    except ValueError:
        return False
    return origin == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets = URLRouter(
    [
        re_path(r"^ws/tables/(?P<slug>[0-9a-f]{16})/$", Bell.as_asgi()),
        re_path(r"^ws/lobby/$", Bell.as_asgi()),
        re_path("", _refuse),  # type: ignore[arg-type]
    ]
)
