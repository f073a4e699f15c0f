"""Refusing an action that comes twice, or from a page that is out of date."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.play.models import Seat
from games.play.reasons import TableReason
from games.play.table_state import Stage, TableState
from games.players.refusals import Refusal


def check_cards(table_state: TableState, version: int | None) -> None:
    """No card has moved since the page of that version."""
    if (
        version is None
        or not table_state.table.cards_version <= version <= table_state.table.version
    ):
        raise Refusal(TableReason.MOVED_ON)
    if table_state.stage is Stage.GATHERING:
        raise Refusal(TableReason.NOT_DEALT)


@contextmanager
def once(table_state: TableState, seat: Seat, version: int | None) -> Iterator[None]:
    """For an action that moves no card: the page must be newer than the seat's last such."""
    if version is not None and version < seat.acted_version:
        raise Refusal(TableReason.MOVED_ON)
    yield
    table_state.note_news()
    table_state.change(seat, acted_version=table_state.table.version)
