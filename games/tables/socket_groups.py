"""The sockets on this worker that follow one table, or the lobby. They share one subscription.

Players are notified at once. A crowd of watchers is notified one by one, when the worker is idle.
"""

import asyncio
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import get_channel_layer

CROWD = 12  # sockets
BETWEEN_WATCHERS, LONGEST_YIELD = 0.003, 0.05  # seconds

by_group: dict[str, "SocketGroup"] = {}
requests_in_hand = [0]  # `rummysite.admission` keeps the count


class Socket(Protocol):
    who: int | str  # the player, or else the address

    async def notify(self, version: int, *, with_table: bool) -> None: ...
    async def pass_line(self, html: str) -> None: ...
    async def drop(self) -> None: ...


class SocketGroup:
    def __init__(self, group: str) -> None:
        self.group = group
        self.sockets: dict[Socket, int] = {}  # each with the number of the last news that it had
        self.shared_views: dict[Any, Any] = {}  # good until the next news
        self._news, self._version, self._has_news = 0, 0, asyncio.Event()
        self._channel = asyncio.ensure_future(get_channel_layer().new_channel())
        self._tasks = [
            asyncio.create_task(self._listen()),
            asyncio.create_task(self._notify_watchers()),
        ]

    @property
    def is_crowd(self) -> bool:
        return len(self.sockets) > CROWD

    async def add(self, socket: Socket) -> None:
        self.sockets[socket] = self._news
        # At each arrival, as a membership lapses after a day.
        await get_channel_layer().group_add(self.group, await asyncio.shield(self._channel))

    async def remove(self, socket: Socket) -> None:
        del self.sockets[socket]
        if not self.sockets:
            del by_group[self.group]
            for task in self._tasks:
                task.cancel()
            await get_channel_layer().group_discard(self.group, await self._channel)

    async def _notify(self, socket: Socket, *, with_table: bool = False) -> None:
        if self.sockets.get(socket, self._news) < self._news:
            self.sockets[socket] = self._news
            await socket.notify(self._version, with_table=with_table)

    async def _pass_news(self, message: dict[str, Any]) -> None:
        self._news, self._version = self._news + 1, max(self._version, message["version"])
        self.shared_views.clear()
        self._has_news.set()
        for socket in list(self.sockets):
            seated = socket.who in message.get("players", ())
            if seated or not self.is_crowd:
                # The player who acted gets the table as the answer to their request.
                acted = socket.who == message.get("actor")
                await self._notify(socket, with_table=seated and not acted)

    async def _pass_line(self, message: dict[str, Any]) -> None:
        for socket in [each for each in self.sockets if each.who in message["players"]]:
            await socket.pass_line(message["line"])

    async def _listen(self) -> None:
        try:
            while message := await get_channel_layer().receive(await asyncio.shield(self._channel)):
                await (self._pass_line if "line" in message else self._pass_news)(message)
        except Exception:  # whatever broke it, their browsers will poll and then subscribe anew
            for socket in list(self.sockets):
                await socket.drop()

    async def _notify_watchers(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            for socket in [each for each, had in self.sockets.items() if had < self._news]:
                await _spare_moment()
                await self._notify(socket)


async def _spare_moment() -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_YIELD):
            await asyncio.sleep(BETWEEN_WATCHERS)
            while requests_in_hand[0]:
                await asyncio.sleep(BETWEEN_WATCHERS)


def of(group: str) -> SocketGroup:
    if group not in by_group:
        by_group[group] = SocketGroup(group)
    return by_group[group]
