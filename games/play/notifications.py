"""The socket only rings: browsers hear a version, and fetch their own view of the table."""

import asyncio
import logging
from functools import partial

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from redis import RedisError

logger = logging.getLogger(__name__)

LOBBY = "lobby"


def table_group(slug: str) -> str:
    return f"table.{slug}"


async def _ring(group: str, version: int) -> None:
    try:
        async with asyncio.timeout(1):
            await get_channel_layer().group_send(group, {"type": "ring", "version": version})
    except (RedisError, OSError):
        logger.warning("A ring was lost; browsers will catch up by polling.")


def _after_commit(group: str, version: int = 0) -> None:
    # From a request's thread, async_to_sync sends through the server's own loop.
    transaction.on_commit(partial(async_to_sync(_ring), group, version), robust=True)


def table_changed(slug: str, version: int) -> None:
    _after_commit(table_group(slug), version)


def lobby_changed() -> None:
    _after_commit(LOBBY)
