"""`serve --workers`: each has a socket of its own on the one port."""

from collections import Counter
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.harness.servers import hosted_site, is_alive, wait_until

VISITORS = 200


@pytest.fixture(scope="module")
def site():
    with hosted_site(workers=2) as (running, _, _):
        yield running


def visitors_by_worker(site):
    """They come one at a time, and stay connected."""
    with ExitStack() as staying:
        for _ in range(VISITORS):
            http = staying.enter_context(closing(HTTPConnection("127.0.0.1", site.port)))
            http.request("GET", "/robots.txt")
            assert http.getresponse().status == 200
        return Counter(
            process
            for process in site.family()
            for connection in process.net_connections("tcp")
            if connection.laddr.port == site.port and connection.status == "ESTABLISHED"
        )


def test_visitors_are_shared_out_evenly(site):
    first, second = visitors_by_worker(site).values()
    assert min(first, second) > VISITORS / 3  # by lot, it is less once in 500,000 runs


def test_a_second_site_cannot_join_the_port(site):
    refusal = site.run("serve", "--workers=2", "--port", str(site.port)).stderr
    assert f"Cannot listen on 127.0.0.1:{site.port}" in refusal


def test_a_killed_worker_is_replaced_while_its_visitors_wait(site):
    killed, spared = visitors_by_worker(site)
    killed.kill()
    wait_until(lambda: not is_alive(killed))
    assert len(visitors_by_worker(site).keys() - {killed, spared}) == 1
    assert "a worker ended with code -9" in site.complaints()


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_the_workers_end_with_the_site(site, ending):
    workers = visitors_by_worker(site)
    getattr(site, ending)()
    wait_until(lambda: not any(map(is_alive, workers)) and not site.listens())
    site.start()
    assert len(visitors_by_worker(site).keys() - workers.keys()) == 2
