"""The websocket. It tells a browser that something changed, and nothing else."""

import time
from collections import Counter
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.sessions import SessionMiddlewareStack
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games.play import notifications, seating, services
from games.players import limits
from games.players.sessions import PLAYER

MAX_FRAME_BYTES = 1024
MAX_FRAMES, FRAME_WINDOW = 20, 10.0  # in so many seconds
MAX_PER_PLAYER, MAX_PER_ADDRESS = 20, 300  # on one worker; the second is for those with no player
POLICY_VIOLATION, RESTARTING = 1008, 1012

_open: Counter[int | str] = Counter()  # sockets do live in a worker's memory, so their count does


class NotificationConsumer(AsyncWebsocketConsumer):
    frames, window_began = 0, 0.0

    async def connect(self) -> None:
        self.slug = _slug(self.scope)
        # Channels leaves these groups when the socket closes.
        self.groups = [notifications.table_group(self.slug) if self.slug else notifications.LOBBY]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        now = time.monotonic()
        if now - self.window_began > FRAME_WINDOW:
            self.frames, self.window_began = 0, now
        self.frames += 1
        if self.frames == MAX_FRAMES + 1:
            await self.close(POLICY_VIOLATION)

    async def changed(self, message: dict[str, Any]) -> None:
        with suppress(RuntimeError, OSError):  # it closed as the notification came
            await self.send(f'{{"version": {message["version"]}}}')

    async def disconnect(self, code: int) -> None:
        if isinstance(who := self.scope["who"], int) and self.slug and code != RESTARTING:
            with suppress(ObjectDoesNotExist):
                await database_sync_to_async(services.disconnect)(self.slug, who)


_consumer = NotificationConsumer.as_asgi()


async def _admit(scope: Any, receive: Any, send: Any) -> None:
    """Outside the consumer, so that a socket is counted off however it ends."""
    who = await _identify(scope) if _same_origin(scope) else None
    if who is None or _open[who] >= (MAX_PER_PLAYER if isinstance(who, int) else MAX_PER_ADDRESS):
        await _refuse(scope, receive, send)
        return
    _open[who] += 1
    try:
        await _consumer(scope | {"who": who}, receive, send)
    finally:
        _open[who] -= 1
        if not _open[who]:
            del _open[who]


@database_sync_to_async
def _identify(scope: Any) -> int | str | None:
    """The player, or failing that the address; None if there is no such table to watch."""
    address = limits.network((scope.get("client") or [""])[0])
    if not limits.allows("sockets", address):
        return None
    if (slug := _slug(scope)) and not seating.open_live_tables().filter(slug=slug).exists():
        return None
    player: int | None = scope["session"].get(PLAYER)
    return player or address


def _slug(scope: Any) -> str:
    return str(scope["url_route"]["kwargs"].get("slug", ""))


def _same_origin(scope: Any) -> bool:
    """Stricter than Channels' validator, which passes any port of any allowed host."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    host = headers.get(b"host", "")
    try:
        origin = urlsplit(headers.get(b"origin", "")).netloc
    except ValueError:
        return False
    return origin == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: dict[str, Any] = {
    r"^ws/tables/(?P<slug>[0-9a-f]{16})/$": _admit,
    r"^ws/lobby/$": _admit,
    "": _refuse,
}
sockets = SessionMiddlewareStack(URLRouter([re_path(*route) for route in _routes.items()]))
