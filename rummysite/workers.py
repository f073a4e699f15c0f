"""The web server's workers, each with a listening socket of its own.

uvicorn's own workers share one socket, and the first to wake takes most of the connections. Linux
deals them out evenly among sockets that share a port.
"""

import socket
import threading
from functools import partial

import django
import uvicorn
from django.conf import settings

from rummysite import processes

BACKLOG = 2048


def bound_socket(host: str, port: int, *, shared: bool = False) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, shared)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.bind((host, port))
    return listener


def listen(first: socket.socket, workers: int) -> list[socket.socket]:
    """The first was bound unshared, so that it could not join another site's port."""
    first.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, workers > 1)
    host, port, *_ = first.getsockname()
    listeners = [first, *(bound_socket(host, port, shared=True) for _ in range(workers - 1))]
    for listener in listeners:
        listener.listen(BACKLOG)
    return listeners


def _work(listener: socket.socket) -> None:
    django.setup()
    from games.tables.sockets import MAX_FRAME_BYTES  # a new process has no models until now

    uvicorn.run(
        "rummysite.asgi:application",
        fd=listener.fileno(),
        backlog=BACKLOG,
        workers=1,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # halves the memory that a socket takes
        ws_ping_interval=40,  # as seldom as a proxy allows: nginx drops a socket idle for 60
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )


def serve(listeners: list[socket.socket]) -> None:
    """Until a signal stops it. A worker's connections wait in its socket while it restarts."""
    if len(listeners) == 1:
        _work(listeners[0])
        return
    with processes.kept_running("a worker", [partial(_work, each) for each in listeners]):
        threading.Event().wait()
