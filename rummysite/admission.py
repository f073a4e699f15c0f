"""Bodies are read and measured, then requests are admitted to Django a few at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.utils.translation import gettext

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class Admission:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.places = asyncio.Semaphore(settings.CONCURRENT_REQUESTS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # The body comes first, so that a slow sender holds no place.
        body, limit = b"", settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        more = True
        while more and max(declared, len(body)) <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(declared, len(body)) > limit:
            sentence = gettext("A request may carry %(size)d KB at most.")
            await _refuse(send, 413, sentence % {"size": limit // 1024})
            return
        if not scope["query_string"].isascii():
            await _refuse(send, 400, gettext("The address is not properly encoded."))
            return

        unread = [{"type": "http.request", "body": body}]
        answer: list[Message] = []

        async def replay() -> Message:
            # Django is never told of a disconnect: it would drop the request with its thread
            # still at work, and its database connection not yet given back.
            return unread.pop() if unread else await asyncio.Future()

        async def hold(message: Message) -> None:
            answer.append(message)

        async with self.places:
            await self.application(scope, replay, hold)
        for message in answer:  # nor does a slow reader hold a place
            await send(message)


async def _refuse(send: Send, status: int, sentence: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": f"{sentence}\n".encode()})
