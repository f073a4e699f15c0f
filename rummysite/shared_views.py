"""A crowd of watchers shares one rendering of the table, which lasts until the table changes."""

import asyncio
import re
import time
from typing import NamedTuple

from django.conf import settings
from django.utils import translation

from games.play.notifications import table_group
from games.tables import socket_groups
from rummysite.admission import Application, Message, Receive, Send, request_of

_TABLE = re.compile(r"/tables/(\w+)/")
KEPT_FOR = 2  # seconds, for the clock's sake and in case a notification is lost
_PASSED_ON = (b"host", b"hx-request", b"table-markup")


class Rendering(NamedTuple):
    began: float
    answer: asyncio.Task[list[Message]]


class SharedViews:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not (answer := await self._shared_answer(scope)):
            await self.application(scope, receive, send)
        for message in answer or ():
            await send(message)

    async def _shared_answer(self, scope: Message) -> list[Message] | None:
        table = _TABLE.fullmatch(scope["path"]) if scope["method"] == "GET" else None
        group = socket_groups.by_group.get(table_group(table[1])) if table else None
        if not (group and group.is_crowd and scope["query_string"].isascii()):
            return None
        request = request_of(scope)
        stranger = settings.SESSION_COOKIE_NAME not in request.COOKIES
        if "HX-Request" not in request.headers or not (
            stranger or "Table-Watching" in request.headers
        ):
            return None
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        # No cookie goes in, so the view is a stranger's whoever asks.
        headers = (
            *(each for each in scope["headers"] if each[0] in _PASSED_ON),
            (b"accept-language", translation.get_language_from_request(request).encode()),
            *[(b"hx-current-url", b"/")] * ("HX-Current-URL" in request.headers),
            (b"accept-encoding", b"gzip" if zipped else b"identity"),
        )
        kept = group.shared_views.get(headers)
        if not kept or (kept.answer.done() and time.monotonic() - kept.began > KEPT_FOR):
            anonymous = scope | {"headers": list(headers), "query_string": b""}
            kept = Rendering(time.monotonic(), asyncio.create_task(self._render(anonymous)))
            group.shared_views[headers] = kept
        start, *body = await asyncio.shield(kept.answer)
        told = dict(start["headers"])
        if b"Table-Shared" not in told:
            return None
        if request.GET.get("seen", "").encode() == told[b"Table-Version"]:
            notice = [(name, value) for name, value in told.items() if name == b"Site-Notice"]
            return [start | {"status": 204, "headers": notice}, {"type": "http.response.body"}]
        return [start, *body]

    async def _render(self, scope: Message) -> list[Message]:
        answer = await answer_to(self.application, scope)
        answer[0]["headers"] = [each for each in answer[0]["headers"] if each[0] != b"Set-Cookie"]
        return answer


async def answer_to(application: Application, scope: Message) -> list[Message]:
    """Makes a request with no body, inside this process."""
    answer: list[Message] = []

    async def no_body() -> Message:
        return {"type": "http.request"}

    async def keep(message: Message) -> None:
        answer.append(message)

    await application(scope, no_body, keep)
    return answer
