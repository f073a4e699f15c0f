"""Chromium, and the whole site on a real socket, served from a thread so that tests can see in."""

import socket
import threading
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest
import uvicorn
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.pages import WIDE
from tests.harness.browsers import chromium_path

OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# A test's pages are short-lived, so more processes and V8's optimisers cost more than they save.
THRIFTY_FLAGS = [
    "--disable-site-isolation-trials",
    "--in-process-gpu",
    "--js-flags=--no-turbofan --no-maglev --single-threaded --min-semi-space-size=32",
    "--num-raster-threads=1",
]
PATIENCE_MS = 20_000


@pytest.fixture(scope="session")
def server(django_db_setup):
    from rummysite.asgi import application

    config = uvicorn.Config(application, lifespan="off", log_config=None, ws="websockets-sansio")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        while not server.started:
            time.sleep(0.02)
        server.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield server
        server.should_exit = True
        thread.join(5)


@pytest.fixture(scope="session")
def site(server):
    return server.url


class Chromium:
    """Now and then it never answers a request to close a context. Then another takes its place."""

    def __init__(self, launch):
        self.launch, self.browser = launch, launch()

    def new_context(self, **options):
        if not self.browser.is_connected():
            self.browser = self.launch()
        return self.browser.new_context(**options)

    def close(self, contexts):
        watchdog = threading.Timer(PATIENCE_MS / 1000, self.kill)
        watchdog.start()
        for context in contexts:
            with suppress(Error):
                context.close()
        watchdog.cancel()

    def kill(self):
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "chrom" in child.name():
                    child.kill()


# For one module at a time, as Playwright keeps an event loop running in the tests' thread.
@pytest.fixture(scope="module")
def chromium():
    program = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        flags = OFFLINE_FLAGS + THRIFTY_FLAGS
        yield Chromium(partial(playwright.chromium.launch, executable_path=program, args=flags))


def let_requests_finish(server):
    """Closing sockets and abandoned requests still write, and the tables are to be emptied."""
    give_up = time.monotonic() + 5
    time.sleep(0.2)
    while server.server_state.tasks and time.monotonic() < give_up:
        time.sleep(0.05)


@pytest.fixture
def new_page(server, site, chromium, transactional_db):
    """Opens a page in a browser context of its own. Script errors and policy breaches fail."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(screen=WIDE, **options):
        options.setdefault("reduced_motion", "reduce")  # or each click waits for the cards to rest
        options.setdefault("service_workers", "block")
        context = chromium.new_context(base_url=site, **screen, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note_breach)
        contexts.append(context)
        return context.new_page()

    yield open_page
    chromium.close(contexts)
    let_requests_finish(server)
    assert not faults
