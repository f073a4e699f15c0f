"""Bodies are read and measured, then requests are admitted to Django a few at a time."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import cache
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext

from games import metrics
from rummysite import errors
from rummysite.operating.probes import PROBES
from rummysite.waiting_room import Kind, TurnedAway, waiting_room

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

_AT_A_TABLE = re.compile(r"/(api/v1/)?tables/\w|/games/")
_STREAMED = (b"Content-Type", b"application/zip")
RETRY_AFTER = 10  # seconds


def request_of(scope: Message) -> HttpRequest:
    """Its address, headers and cookies, with no body."""
    return ASGIRequest(scope, io.BytesIO())


def _kind_of(scope: Message) -> Kind:
    """From the headers alone, as a query would cost what this is to save."""
    headers = dict(scope["headers"])
    known = b"sessionid=" in headers.get(b"cookie", b"") or b"authorization" in headers
    if scope["path"] in PROBES or (known and _AT_A_TABLE.match(scope["path"])):
        return Kind.PLAY
    return Kind.VISIT if known or scope["method"] == "POST" else Kind.ARRIVAL


class Admission:
    def __init__(self, application: Application) -> None:
        self.application = application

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
            with translation.override(_language_of(scope)):
                sentence = gettext("A request may carry %(size)d KB at most.")
            await _refuse(send, 413, sentence % {"size": limit // 1024})
            return
        if not scope["query_string"].isascii():
            await _refuse(send, 400, gettext("The address is not properly encoded."))
            return

        unread = [{"type": "http.request", "body": body}]
        answer: list[Message] = []
        place = AsyncExitStack()

        async def replay() -> Message:
            # Django is never told of a disconnect: it would drop the request with its thread
            # still at work, and its database connection not yet given back.
            return unread.pop() if unread else await asyncio.Future()

        async def hold(message: Message) -> None:
            answer.append(message)
            if _STREAMED in answer[0]["headers"]:  # It is too big to hold, so its place goes now.
                await place.aclose()
                await send(message)
                del answer[1:]

        kind = _kind_of(scope)
        try:
            async with place:
                await place.enter_async_context(waiting_room.place(kind))
                await self.application(scope, replay, hold)
        except TurnedAway:
            metrics.TURNED_AWAY.labels(kind).inc()
            await _send(send, _busy(scope))
        if answer and _STREAMED not in answer[0]["headers"]:
            for message in answer:  # The place is free by now, so a slow reader holds none.
                await send(message)


def _language_of(scope: Message) -> str:
    return translation.get_language_from_request(request_of(scope | {"query_string": b""}))


@cache
def _busy_page(language: str, form: str) -> HttpResponse:
    with translation.override(language):
        sentence = gettext("The site is busy, and games in progress come first. Try again shortly.")
        response = errors.page_as(form, 503, sentence, "busy")
    response["Retry-After"], response["Cache-Control"] = RETRY_AFTER, "no-store"
    return response


def _busy(scope: Message) -> HttpResponse:
    return _busy_page(_language_of(scope), errors.form_for(request_of(scope)))


async def _send(send: Send, response: HttpResponse) -> None:
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


async def _refuse(send: Send, status: int, sentence: str) -> None:
    await _send(send, errors.page_as("text", status, f"{sentence}\n"))
