"""Under overload, games in progress come first."""

import asyncio
from datetime import timedelta

import pytest

from games.play import clocks
from rummysite import waiting_room
from rummysite.admission import Admission
from rummysite.waiting_room import WaitingRoom
from tests.visitors import friends

KNOWN = [(b"cookie", b"sessionid=abc")]
TABLE = "/tables/0123456789abcdef/"


class Site:
    """An application with two places, which answers when it is let."""

    def __init__(self, monkeypatch):
        self.room, self.served, self.gate = WaitingRoom(2), [], asyncio.Event()
        monkeypatch.setattr("rummysite.admission.waiting_room", self.room)
        monkeypatch.setattr(waiting_room, "SLOW", 0.05)
        monkeypatch.setattr(waiting_room, "LONG_QUEUE", 0.05)

    async def __call__(self, scope, receive, send):
        self.served.append(scope["path"])
        await self.gate.wait()
        await send({"type": "http.response.start", "status": 200, "headers": []})

    async def _ask(self, path, headers):
        sent = []

        async def receive():
            return {"type": "http.request"}

        async def send(message):
            sent.append(message)

        scope = {"type": "http", "method": "GET", "query_string": b""}
        await Admission(self)(scope | {"path": path, "headers": headers}, receive, send)
        return sent

    async def ask(self, path, headers=()):
        task = asyncio.create_task(self._ask(path, list(headers)))
        await asyncio.sleep(0)
        return task


@pytest.fixture
def run(monkeypatch):
    async def with_a_site(test):
        await test(Site(monkeypatch))

    return lambda test: asyncio.run(with_a_site(test))


def test_play_goes_ahead_of_visits_that_came_first(run):
    async def test(site):
        asked = [await site.ask(path, KNOWN) for path in ("/a", "/b", TABLE, f"{TABLE}move/")]
        site.gate.set()
        await asyncio.gather(*asked)
        assert site.served == ["/a", TABLE, f"{TABLE}move/", "/b"]
        assert (site.room.playing, site.room.visiting) == (0, 0)

    run(test)


def test_while_play_waits_others_get_the_busy_page_at_once_in_their_language(run):
    async def test(site):
        play = [await site.ask(TABLE, KNOWN) for _ in range(3)]
        await asyncio.sleep(0.1)
        start, body = await (await site.ask("/", [(b"accept-language", b"de")]))
        assert (start["status"], dict(start["headers"])[b"Retry-After"]) == (503, b"10")
        assert b'<html lang="de">' in body["body"]
        assert b'"code": "busy"' in (await (await site.ask("/api/v1/hands", KNOWN)))[1]["body"]
        play.append(await site.ask(TABLE, KNOWN))
        assert site.room.was_slow_since(0)
        site.gate.set()
        assert {sent[0]["status"] for sent in await asyncio.gather(*play)} == {200}

    run(test)


def test_a_long_queue_turns_away_only_newcomers_and_excuses_no_clock(run):
    async def test(site):
        waiting = [await site.ask("/") for _ in range(2)]
        await asyncio.sleep(0.1)
        assert (await (await site.ask("/")))[0]["status"] == 503
        waiting.append(await site.ask("/", KNOWN))
        site.gate.set()
        assert {sent[0]["status"] for sent in await asyncio.gather(*waiting)} == {200}
        assert not site.room.was_slow_since(0)

    run(test)


def test_nobody_runs_out_of_time_until_a_whole_turn_after_the_site_was_slow(db, clock):
    host, guest = friends()
    clock.shift(timedelta(seconds=25))
    clocks.note_slowness()
    clock.shift(timedelta(seconds=29))
    guest.look()
    assert host.table_state.cards.log == ()
    clock.shift(timedelta(seconds=2))
    guest.look()
    assert len(host.table_state.cards.log) == 2
