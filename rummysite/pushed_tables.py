"""The table that goes down a socket is the answer to an ordinary request, made for its browser.

So it passes the same middleware, the same check of permission and the same view as any other.
"""

from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qs

from rummysite.admission import Application, Message, Receive, Send
from rummysite.shared_views import answer_to

_PASSED_ON = (b"host", b"cookie", b"accept-language")


class RenderedTable(NamedTuple):
    version: int
    html: str


async def _fetch(pages: Application, socket: Message, slug: str) -> RenderedTable | None:
    markup = parse_qs(socket["query_string"]).get(b"markup")
    if not markup:  # A page from an earlier release would not know what to do with it.
        return None
    headers = [each for each in socket["headers"] if each[0] in _PASSED_ON]
    headers += [(b"hx-request", b"true"), (b"hx-current-url", b"/"), (b"table-pushed", b"true")]
    request = socket | {
        "type": "http",
        "method": "GET",
        "scheme": "https" if socket["scheme"] == "wss" else "http",
        "path": f"/tables/{slug}/",
        "query_string": b"",
        "headers": [*headers, (b"table-markup", markup[0])],
    }
    start, *body = await answer_to(pages, request)
    told = dict(start["headers"])
    if start["status"] != 200 or b"HX-Refresh" in told:
        return None
    html = b"".join(part.get("body", b"") for part in body).decode()
    return RenderedTable(int(told[b"Table-Version"]), html)


def with_tables(sockets: Application, pages: Application) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        await sockets(scope | {"fetch_table": partial(_fetch, pages, scope)}, receive, send)

    return application
