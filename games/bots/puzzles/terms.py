"""The games that have puzzles, and what each asks of one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    clear: float  # the points by which the answer must beat a wrong move
    most_deals: int

    @property
    def as_good(self) -> float:
        return self.clear / 3


TERMS = {
    "gin": Terms(clear=2.0, most_deals=480),
    "arcade": Terms(clear=3.0, most_deals=480),
    "rummy500": Terms(clear=10.0, most_deals=240),
    "indian": Terms(clear=4.0, most_deals=240),
}
