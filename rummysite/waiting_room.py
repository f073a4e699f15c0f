"""A worker's requests wait here for a place. Games in progress go first."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings

from games import metrics
from games.tables import socket_groups

SLOW = 0.75  # seconds that play may wait before all else is turned away, and clocks are excused
LONG_QUEUE = 2  # seconds that others may have waited before newcomers are turned away
LONGEST_WAIT = 20


class Kind(StrEnum):
    PLAY = "play"
    VISIT = "visit"  # any other request of someone who is already here
    ARRIVAL = "arrival"


class TurnedAway(Exception):
    pass


class Waiter(NamedTuple):
    since: float
    admitted: asyncio.Future[None]


def _wait_so_far(queue: deque[Waiter]) -> float:
    return time.monotonic() - queue[0].since if queue else 0.0


class WaitingRoom:
    def __init__(self, places: int) -> None:
        self.places, self.playing, self.visiting = places, 0, 0
        self.play: deque[Waiter] = deque()
        self.others: deque[Waiter] = deque()
        self.slow_at = float("-inf")  # when play last had a slow answer, by the monotonic clock

    def _admit(self) -> None:
        while self.playing + self.visiting < self.places:
            if self.play:
                self.playing += 1
                self.play.popleft().admitted.set_result(None)
            elif self.others and self.visiting < self.places // 2:  # so play seldom waits
                self.visiting += 1
                self.others.popleft().admitted.set_result(None)
            else:
                break
        socket_groups.requests_in_hand[0] = self.playing + self.visiting

    def _turns_away(self, kind: Kind) -> bool:
        queue_is_long = kind is Kind.ARRIVAL and _wait_so_far(self.others) > LONG_QUEUE
        return kind is not Kind.PLAY and (queue_is_long or _wait_so_far(self.play) > SLOW)

    @asynccontextmanager
    async def place(self, kind: Kind) -> AsyncIterator[None]:
        """Raises TurnedAway, but never for play."""
        if self._turns_away(kind):
            raise TurnedAway
        plays, waiter = kind is Kind.PLAY, Waiter(time.monotonic(), asyncio.Future())
        queue = self.play if plays else self.others
        queue.append(waiter)
        self._admit()
        try:
            if not waiter.admitted.done():
                await asyncio.wait([waiter.admitted], timeout=None if plays else LONGEST_WAIT)
            if not waiter.admitted.done():
                raise TurnedAway
            waited = time.monotonic() - waiter.since
            metrics.ADMISSION.labels(kind).observe(waited)
            if plays and waited > SLOW:
                self.slow_at = time.monotonic()
            yield
        finally:
            if waiter.admitted.done():
                self.playing, self.visiting = self.playing - plays, self.visiting - (not plays)
            else:
                queue.remove(waiter)
            self._admit()

    def was_slow_since(self, moment: float) -> bool:
        """For another thread to ask."""
        return self.slow_at >= moment or _wait_so_far(self.play.copy()) > SLOW


waiting_room = WaitingRoom(settings.CONCURRENT_REQUESTS)
