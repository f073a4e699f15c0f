"""A socket that may miss notifications is closed: its browser then polls, and reconnects."""

import asyncio
from contextlib import suppress

from games.tables.sockets import RESTARTING
from rummysite.admission import Application, Message, Receive, Send
from rummysite.outages.causes import is_outage
from rummysite.outages.redis import monitor


class CloseInOutage:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        loop, closed = asyncio.get_running_loop(), False

        async def send_while_open(message: Message) -> None:
            nonlocal closed
            if not closed:
                closed = message["type"] == "websocket.close"
                await send(message)

        async def close() -> None:
            with suppress(RuntimeError, OSError):  # the browser closed it first
                await send_while_open({"type": "websocket.close", "code": RESTARTING})

        def close_from_thread() -> None:
            asyncio.run_coroutine_threadsafe(close(), loop)

        monitor.on_loss.add(close_from_thread)
        try:
            if monitor.away:
                await close()
            else:
                await self.application(scope, receive, send_while_open)
        except Exception as error:
            if not is_outage(error):
                raise
            await close()
        finally:
            monitor.on_loss.discard(close_from_thread)
