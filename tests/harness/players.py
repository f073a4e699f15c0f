"""Simulated players, who play Arcade Gin over HTTP and websockets as static/js has a browser do."""

import asyncio
import html
import json
import random
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from games.rules.cards import VALUE, without
from games.rules.gin.melds import deadwood
from games.rules.rulesets import ARCADE
from tests.harness.servers import PATIENCE

POLL, POLL_ANYWAY, RETRY = 2, 20, 1  # seconds
MARKUP = 6  # as `games.tables.views.table` has it
SWAP = {"HX-Request": "true"}


@dataclass(frozen=True)
class Screen:
    """The table, as one player was last shown it."""

    page: str = ""

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.page, re.DOTALL)
        return found[1] if found else ""

    @property
    def version(self) -> int:
        return int(self.find(r'data-version="(\d+)"') or -1)

    @property
    def hand_number(self) -> int:
        return int(self.find(r'data-hand="(\d+)"'))

    @property
    def log(self) -> list[Any]:
        return list(json.loads(html.unescape(self.find(r'data-log="(.*?)"'))))

    @property
    def phase(self) -> str:
        return self.find(r'data-phase="(\w+)"')

    @property
    def wants_action(self) -> bool:
        return self.phase in ("draw", "discard") or 'id="next-hand"' in self.page

    def best_move(self) -> str:
        held = tuple(re.findall(r'data-card="(\w\w)"', self.find(r'id="hand"(.*?)</div>')))
        now = deadwood(held, ARCADE)
        if self.phase == "draw":
            upcard = self.find(r'id="discard".*?data-card="(\w\w)"')
            return "draw discard" if deadwood((*held, upcard), ARCADE) < now else "draw stock"
        if now <= 10:
            return "knock"
        _, _, action, cards = self.log[-1]
        free = without(held, cards) if action == "draw discard" else held
        worst = min(free, key=lambda card: (deadwood(without(held, [card]), ARCADE), -VALUE[card]))
        return f"discard {worst}"


@dataclass
class Tally:
    """What happened to a crowd of players."""

    # Each acknowledged move, by table, hand and its number in the hand.
    moves: dict[tuple[str, int, int], str] = field(default_factory=dict)
    delays: list[float] = field(default_factory=list)  # from a move to the other screen
    errors: Counter[str] = field(default_factory=Counter)
    requests: int = 0


class Player:
    def __init__(self, site: str, tally: Tally, **connector: Any) -> None:
        self.site, self.tally, self.path, self.screen = site, tally, "", Screen()
        self.http = aiohttp.ClientSession(
            site,
            headers={"Origin": site},
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # which lets an IP address set cookies
            connector=aiohttp.TCPConnector(keepalive_timeout=60, **connector),
            timeout=aiohttp.ClientTimeout(total=PATIENCE),
        )
        self.changed: Callable[[], None] = lambda: None
        self.notified = 0  # the latest version that the socket told of
        self.connected = False
        self._busy = asyncio.Lock()
        self._asked_at = time.monotonic() - random.uniform(0, POLL_ANYWAY)

    async def request(self, path: str, form: dict[str, Any] | None = None, **more: Any) -> str:
        """Tries until it is answered. Sending twice is safe: a move carries the table's version."""
        if form is not None:
            token = next(cookie for cookie in self.http.cookie_jar if cookie.key == "csrftoken")
            more["data"] = form | {"csrfmiddlewaretoken": token.value}
        while True:
            self.tally.requests += 1
            try:
                async with self.http.request(
                    "GET" if form is None else "POST", path, **more
                ) as got:
                    page = await got.text()
            except (aiohttp.ClientError, TimeoutError):
                self.tally.errors["no answer"] += 1
            else:
                if got.status < 400:
                    self.path = got.url.path if got.history else self.path
                    return page
                self.tally.errors[str(got.status)] += 1
            await asyncio.sleep(RETRY)

    async def sign_up(self, name: str) -> None:
        await self.request("/accounts/signup/")
        passwords = dict.fromkeys(("password1", "password2"), "a simulated passphrase")
        await self.request("/accounts/signup/", {"username": name, **passwords})

    async def open_table(self, **choices: str) -> None:
        await self.request("/new/")
        self._show(await self.request("/new/", {"rules": "arcade", **choices}))

    async def sit_at(self, path: str) -> None:
        await self.request(path)
        self._show(await self.request(f"{path}sit/", {}))

    async def act(self, action: str, **form: str) -> bool:
        """Whether it was accepted."""
        async with self._busy:
            fields = {"version": self.screen.version, **form}
            page = await self.request(f"{self.path}{action}/", fields, headers=SWAP)
            self._show(page)
        return 'class="refusal"' not in page

    async def play(self) -> None:
        before = self.screen
        if before.phase == "over":
            await self.act("next")
        elif await self.act("move", move=(move := before.best_move())):
            number = before.log[-1][0] + 1 if before.log else 0
            self.tally.moves[self.path.split("/")[2], before.hand_number, number] = move
        else:
            self.tally.errors["refused"] += 1

    async def refresh(self, version: float = float("inf")) -> None:
        async with self._busy:
            if version > self.screen.version:
                seen = {"seen": self.screen.version}
                watching = {"Table-Watching": "true"} if "data-watching" in self.screen.page else {}
                self._show(await self.request(self.path, params=seen, headers=SWAP | watching))

    def _show(self, page: str) -> None:
        if (screen := Screen(page)).version >= self.screen.version:
            self.screen = screen
            self.changed()

    async def listen(self) -> None:
        while True:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self.http.ws_connect(f"/ws{self.path}?markup={MARKUP}") as socket:
                    await self.refresh()
                    self.connected = True
                    async for frame in socket:
                        if frame.type is aiohttp.WSMsgType.TEXT:
                            message = frame.json()
                            self.notified = message["version"]
                            if "table" in message:
                                self._show(message["table"])
                                continue
                            self._asked_at = time.monotonic()
                            await self.refresh(self.notified)
            self.connected = False
            self.tally.errors["socket lost"] += 1
            await asyncio.sleep(RETRY * random.uniform(0.5, 1.5))

    async def poll(self) -> None:
        while True:
            await asyncio.sleep(POLL * random.uniform(0.9, 1.1))
            if not self.connected or time.monotonic() - self._asked_at >= POLL_ANYWAY:
                self._asked_at = time.monotonic()
                await self.refresh()


class Table:
    """One player against the House, or two at a live table."""

    def __init__(self, tally: Tally, *players: Player) -> None:
        self.tally, self.players = tally, players
        self.turns = 0
        self._changed = asyncio.Event()
        for player in players:
            player.changed = self._changed.set

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def step(self) -> None:
        """Someone acts, and everyone sees it."""
        await self._until(lambda: any(each.screen.wants_action for each in self.players))
        mover = next(each for each in self.players if each.screen.wants_action)
        began = time.perf_counter()
        await mover.play()
        version = mover.screen.version
        await self._until(lambda: all(each.screen.version >= version for each in self.players))
        self.tally.delays.append(time.perf_counter() - began)
        self.turns += 1

    async def move(self) -> None:
        """As `step`, but always a move: a lucky deal can end at any turn."""
        while self.players[0].screen.phase == "over":
            await self.step()
        await self.step()


class Crowd:
    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self.tally = Tally()
        self.players: list[Player] = []
        self._tasks = tasks
        self.running: list[asyncio.Task[None]] = []

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self.running.append(self._tasks.create_task(work))

    def new_player(self, site: str, **connector: Any) -> Player:
        self.players.append(Player(site, self.tally, **connector))
        return self.players[-1]

    async def house_table(self, site: str) -> Table:
        player = self.new_player(site)
        await player.open_table(company="computer")
        return Table(self.tally, player)

    async def live_table(self, site: str, guest_site: str = "", **connector: Any) -> Table:
        """Seats two players and deals. They have no sockets until `connect`."""
        host = self.new_player(site, **connector)
        guest = self.new_player(guest_site or site, **connector)
        await host.open_table(company="friends", clock="120")
        await guest.sit_at(host.path)
        await host.act("start")
        return Table(self.tally, host, guest)

    async def watchers_of(self, site: str, path: str, count: int) -> list[Player]:
        """Strangers, from enough loopback addresses to keep within the limit on sockets."""
        watchers = [
            self.new_player(site, local_addr=(f"127.0.0.{2 + number // 250}", 0))
            for number in range(count)
        ]
        for watcher in watchers:
            watcher.path = path
            self.spawn(watcher.listen())
            await until(lambda: watcher.connected)  # noqa: B023
        return watchers

    async def connect(self, table: Table, *, polling: bool = True) -> None:
        for player in table.players:
            self.spawn(player.listen())
            if polling:
                self.spawn(player.poll())
        await until(lambda: all(player.connected for player in table.players))


@asynccontextmanager
async def gathered() -> AsyncIterator[Crowd]:
    """A crowd, whose players all go home at the end."""
    async with asyncio.TaskGroup() as tasks:
        crowd = Crowd(tasks)
        try:
            yield crowd
        finally:
            for task in crowd.running:
                task.cancel()
            await asyncio.gather(*(player.http.close() for player in crowd.players))


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)
