"""The channel layer of a single process."""

import time

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        # Channels would go through every socket at every send and receive.
        if time.monotonic() - self._cleaned_at > 10:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()
