"""The sockets on this worker that follow one table, or the lobby. They share one subscription.

Players are rung at once. A crowd of others is rung in turn, and while the worker has time to spare.
"""

import asyncio
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import get_channel_layer

CROWD = 12  # sockets
BETWEEN_RINGS, LONGEST_YIELD = 0.003, 0.05  # seconds

by_group: dict[str, "Audience"] = {}
requests_in_hand = [0]  # `rummysite.admission` keeps the count


class Socket(Protocol):
    who: int | str  # the player, or else the address

    async def ring(self, version: int) -> None: ...
    async def drop(self) -> None: ...


class Audience:
    def __init__(self, group: str) -> None:
        self.group = group
        self.sockets: dict[Socket, int] = {}  # each with the number of the last news that it had
        self.shared_views: dict[Any, Any] = {}  # good until the next news
        self._news, self._version, self._stirred = 0, 0, asyncio.Event()
        self._channel = asyncio.ensure_future(get_channel_layer().new_channel())
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._ring_all())]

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

    async def _ring(self, socket: Socket) -> None:
        if self.sockets.get(socket, self._news) < self._news:
            self.sockets[socket] = self._news
            await socket.ring(self._version)

    async def _listen(self) -> None:
        try:
            while message := await get_channel_layer().receive(await asyncio.shield(self._channel)):
                self._news, self._version = self._news + 1, max(self._version, message["version"])
                self.shared_views.clear()
                self._stirred.set()
                for socket in list(self.sockets):
                    if not self.is_crowd or socket.who in message.get("players", ()):
                        await self._ring(socket)
        except Exception:  # whatever broke it, their browsers will poll and then subscribe anew
            for socket in list(self.sockets):
                await socket.drop()

    async def _ring_all(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            for socket in [each for each, had in self.sockets.items() if had < self._news]:
                await _spare_moment()
                await self._ring(socket)


async def _spare_moment() -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_YIELD):
            await asyncio.sleep(BETWEEN_RINGS)
            while requests_in_hand[0]:
                await asyncio.sleep(BETWEEN_RINGS)


def of(group: str) -> Audience:
    if group not in by_group:
        by_group[group] = Audience(group)
    return by_group[group]
