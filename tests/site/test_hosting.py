"""A site hosted as the manual says: its connections, its probes and its log."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlencode

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from rummysite.database.pools import FOR_JOBS, pool_size
from tests.harness.servers import PATIENCE, hosted_site, prepared_site, wait_until


def ask(site, path, form=None, **headers):
    http = HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE)
    if form:
        headers |= {
            "Cookie": f"csrftoken={'a' * 32}",
            "X-CSRFToken": "a" * 32,
            "Content-Type": "application/x-www-form-urlencoded",
        }
    http.request("POST" if form else "GET", path, form and urlencode(form), headers)
    answer = http.getresponse()
    answer.text = answer.read().decode()
    return answer


@pytest.mark.parametrize("workers", [1, 8, 18])
def test_the_pools_of_all_processes_fit_the_server(db, workers):
    with connection.cursor() as cursor:
        cursor.execute("SHOW max_connections")
        slots = int(cursor.fetchone()[0]) - 3
    assert 4 * workers <= pool_size(workers) * workers < slots - FOR_JOBS


def test_too_many_workers_for_the_budget_are_refused_with_the_sum(db, settings):
    settings.CONNECTION_BUDGET = 10
    with pytest.raises(ImproperlyConfigured, match="need 29 database connections"):
        pool_size(3)


def test_a_server_with_no_slot_left_is_not_an_outage():
    with hosted_site() as (site, postgres, _), ExitStack() as held, ThreadPoolExecutor(8) as pool:
        assert ask(site, "/leaderboard/").status == 200
        blocker = held.enter_context(psycopg.connect(postgres.url("site")))
        with suppress(psycopg.OperationalError):
            while True:
                held.enter_context(psycopg.connect(postgres.url("site")))
        blocker.execute("LOCK leaderboard_standing")
        answers = [pool.submit(ask, site, "/leaderboard/") for _ in range(8)]
        blocker.execute("SELECT pg_sleep(4)")
        blocker.commit()
        assert [answer.result().status for answer in answers] == [200] * 8
        assert ask(site, "/healthz").status == 200


def test_the_server_is_told_to_drop_a_vanished_machine_within_a_minute(db):
    with connection.cursor() as cursor:
        # Over a Unix socket `setting` reads 0, so this asks who set them.
        cursor.execute(
            r"SELECT name FROM pg_settings WHERE source = 'session' AND name LIKE 'tcp%'"
        )
        assert {name.removeprefix("tcp_") for (name,) in cursor} == {
            "keepalives_idle",
            "keepalives_interval",
            "keepalives_count",
            "user_timeout",
        }


def test_one_machine_answers_its_probes_by_address_and_without_tls():
    settings = {"RUMMY_HTTPS": "true", "RUMMY_HOSTS": "rummy.example", "RUMMY_METRICS_TOKEN": "t"}
    with hosted_site(**settings) as (site, *_):
        host = {"Host": "192.0.2.7:8000"}
        assert ask(site, "/healthz", **host).status == 200
        assert "rummy_" in ask(site, "/metrics", Authorization="Bearer t", **host).text
        assert ask(site, "/", **host).status == 400


_CONFIRMED = """
from allauth.account.models import EmailAddress
user = User.objects.create_user("Nora", "nora@example.com", "a good long passphrase")
EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
"""


@pytest.mark.parametrize("settings", [{}, {"RUMMY_HOSTS": "rummy.example"}])
def test_a_reset_link_is_logged_only_by_a_site_that_nobody_else_can_reach(settings):
    with prepared_site(**settings) as (site, _):
        site.run("shell", "-c", _CONFIRMED).check_returncode()
        with site:
            answer = ask(site, "/accounts/password/reset/", {"email": "nora@example.com"})
            if settings:
                assert "Mail is off" in answer.text
            else:
                wait_until(lambda: "/reset/key/" in site.log.read_text())
        assert ("/reset/key/" in site.log.read_text()) == (not settings)
