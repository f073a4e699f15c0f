"""What a worker's background checks share."""

import logging
import threading
import time
from abc import ABC, abstractmethod

logger = logging.getLogger(__name__)

AFTERMATH = 5  # seconds in which requests that met an outage may still be ending


class Periodic(ABC):
    """Runs `check` in a thread, where a busy event loop cannot make a server look slow."""

    interval = 0.25  # seconds between checks
    running = False

    @abstractmethod
    def check(self) -> None: ...

    def start(self) -> None:
        self.running, self._stopped = True, threading.Event()
        self._thread = threading.Thread(target=self._repeat, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._stopped.set()
            self._thread.join(1)

    def _repeat(self) -> None:
        while not self._stopped.is_set():
            try:
                self.check()
            except Exception:
                logger.exception("%s failed", type(self).__name__)
            self._stopped.wait(self.interval)


class Monitor(Periodic):
    """Knows whether a server is away, so that requests need not each wait to find out."""

    def __init__(self, server: str) -> None:
        self.server, self.away = server, False
        self._changing = threading.Lock()
        self._aftermath_ends = 0.0

    @property
    def lately_away(self) -> bool:
        return self.away or time.monotonic() < self._aftermath_ends

    def lost(self, error: Exception) -> None:
        with self._changing:
            if self.running and not self.away:  # only a running monitor would see it return
                self.away = True
                logger.warning("%s is away: %s", self.server, str(error).partition("\n")[0])

    def found(self) -> None:
        with self._changing:
            if self.away:
                self._aftermath_ends = time.monotonic() + AFTERMATH
                self.away = False
                logger.warning("%s is back.", self.server)
