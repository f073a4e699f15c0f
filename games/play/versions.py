"""Refusing an action that comes twice, or from a page that is out of date."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.play.models import Seat
from games.play.reasons import Why
from games.play.table_state import Stage, TableState
from games.players.refusals import Refusal


def check_cards(now: TableState, version: int | None) -> None:
    """No card has moved since the page of that version."""
    if version is None or not now.table.cards_version <= version <= now.table.version:
        raise Refusal(Why.MOVED_ON)
    if now.stage is Stage.GATHERING:
        raise Refusal(Why.NOT_DEALT)


@contextmanager
def once(now: TableState, seat: Seat, version: int | None) -> Iterator[None]:
    """For an action that moves no card: the page must be newer than the seat's last such."""
    if version is not None and version < seat.acted_version:
        raise Refusal(Why.MOVED_ON)
    yield
    now.note_news()
    now.change(seat, acted_version=now.table.version)
