"""The websocket. It sends the new version, and to a seated player the new table too."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.sessions import SessionMiddlewareStack
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games import metrics
from games.play import notifications, seating, services
from games.play.visibility import visible_to
from games.players import addresses, limits
from games.players.sessions import PLAYER
from games.tables import socket_counts, socket_groups

MAX_FRAME_BYTES = 1024
MAX_FRAMES, FRAME_WINDOW = 20, 10.0  # in so many seconds
POLICY_VIOLATION, RESTARTING = 1008, 1012


class NotificationConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = None  # Its `SocketGroup` listens for it.
    frames, window_began = 0, 0.0
    latest = 0  # the newest version that is to be sent with its table
    pushing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.who, self.slug = scope["who"], _slug(scope)
        self.group: socket_groups.SocketGroup | None = None
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.latest = 0
            if self.group:
                await self.group.remove(self)

    async def connect(self) -> None:
        name = notifications.table_group(self.slug) if self.slug else notifications.LOBBY
        self.group = socket_groups.of(name)
        await self.group.add(self)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        time_now = time.monotonic()
        if time_now - self.window_began > FRAME_WINDOW:
            self.frames, self.window_began = 0, time_now
        self.frames += 1
        if self.frames == MAX_FRAMES + 1:
            await self.close(POLICY_VIOLATION)

    async def notify(self, version: int, *, with_table: bool) -> None:
        if not with_table:
            await self._send_json({"version": version})
            return
        self.latest = version
        if not self.pushing or self.pushing.done():
            self.pushing = asyncio.create_task(self._push())

    async def pass_line(self, html: str) -> None:
        await self._send_json({"line": html})

    async def _push(self) -> None:
        """Changes during one rendering share the next. If there is no table, the page fetches."""
        sent = 0
        while sent < self.latest:
            version, table = self.latest, await self.scope["fetch_table"](self.slug)
            sent = max(version, table.version if table else 0)
            await self._send_json({"version": sent, **({"table": table.html} if table else {})})

    async def _send_json(self, message: dict[str, object]) -> None:
        with suppress(RuntimeError, OSError):  # It has just closed, or has yet to open.
            await self.send(json.dumps(message, ensure_ascii=False))

    async def drop(self) -> None:
        with suppress(RuntimeError, OSError):
            await self.close(RESTARTING)

    async def disconnect(self, code: int) -> None:
        if isinstance(who := self.scope["who"], int) and self.slug and code != RESTARTING:
            with suppress(ObjectDoesNotExist):
                await database_sync_to_async(services.disconnect)(self.slug, who)


_consumer = NotificationConsumer.as_asgi()


async def _admit(scope: Any, receive: Any, send: Any) -> None:
    """Outside the consumer, so that a socket is counted off however it ends."""
    who = await _identify(scope) if _same_origin(scope) else None
    if who is None or not (socket := await sync_to_async(socket_counts.count_in)(who)):
        await _refuse(scope, receive, send)
        return
    try:
        with metrics.SOCKETS.labels("table" if _slug(scope) else "lobby").track_inprogress():
            await _consumer(scope | {"who": who}, receive, send)
    finally:
        await sync_to_async(socket_counts.count_out)(who, socket)


@database_sync_to_async
def _identify(scope: Any) -> int | str | None:
    """The player, or failing that the address; None if there is no such table to watch."""
    address = addresses.network((scope.get("client") or [""])[0])
    if not limits.allows("sockets", address):
        return None
    player: int | None = scope["session"].get(PLAYER)
    tables = seating.open_live_tables().filter(visible_to(player))
    if (slug := _slug(scope)) and not tables.filter(slug=slug).exists():
        return None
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
