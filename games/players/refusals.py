"""What the site will not do, as a code and its values until someone is told."""

from enum import Enum

from django.utils.translation import gettext


class Reason(Enum):
    """Each app lists its own. A name is the code; its value is the sentence, marked with noop."""


class Refusal(Exception):
    def __init__(
        self, reason: Reason | str, status: int = 409, *, retry_after: int = 60, **values: object
    ) -> None:
        """`retry_after` is in seconds, and goes out with a 429."""
        super().__init__(reason)
        self.reason, self.status, self.values = reason, status, values
        self.retry_after = retry_after

    @property
    def code(self) -> str:
        return self.reason.name.lower() if isinstance(self.reason, Reason) else "refused"

    def __str__(self) -> str:
        """The sentence, in the language of whoever reads it."""
        if isinstance(self.reason, str):
            return self.reason
        return gettext(self.reason.value) % self.values
