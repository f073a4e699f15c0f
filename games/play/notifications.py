"""Telling every worker's sockets that a table or the lobby has changed."""

from collections.abc import Sequence

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

LOBBY = "lobby"


def table_group(slug: str) -> str:
    return f"table.{slug}"


def _after_commit(group: str, **message: object) -> None:
    # Not a partial: Django logs a failing callback by its name, and a partial has none.
    def notify() -> None:
        # From a request's thread, async_to_sync sends through the server's own loop.
        send = async_to_sync(get_channel_layer().group_send)
        send(group, {"type": "changed", "version": 0, **message})

    transaction.on_commit(notify, robust=True)


def table_changed(slug: str, version: int, players: Sequence[int], actor: int | None) -> None:
    _after_commit(table_group(slug), version=version, players=list(players), actor=actor)


def line_said(slug: str, html: str, hearers: Sequence[int]) -> None:
    """It is no news of the table, and goes only to those players."""
    _after_commit(table_group(slug), line=html, players=list(hearers))


def lobby_changed() -> None:
    _after_commit(LOBBY)
