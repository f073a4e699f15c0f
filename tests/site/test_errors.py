"""Faults that are not outages, and the pages that refusals get."""

import logging

import pytest
from django.db import connection
from django.test import Client

from games.play import notifications
from games.players import limits
from games.players.refusals import Refusal
from rummysite.jobs import workers
from rummysite.logs import DiscreetFormatter, OutageFilter
from rummysite.outages import postgres
from tests.visitors import friends, soup

FAULTS = [("deadlock_detected", "DeadlockDetected"), ("disk_full", "DiskFull")]


def raising(condition):
    def fail(*args):
        with connection.cursor() as cursor:
            cursor.execute(f"DO 'BEGIN RAISE {condition}; END'")

    return fail


def logged(caplog):
    return [DiscreetFormatter().format(record) for record in caplog.records]


@pytest.mark.parametrize(("condition", "name"), FAULTS)
def test_a_request_logs_a_database_fault_as_what_it_is(
    visitor, monkeypatch, caplog, condition, name
):
    monkeypatch.setattr("leaderboard.ranking.top", raising(condition))
    visitor.raise_request_exception = False
    assert visitor.get("/").status_code == 500
    assert logged(caplog)[0].endswith(f"psycopg.errors.{name}")


@pytest.mark.parametrize(("condition", "name"), FAULTS)
def test_the_sweep_logs_a_lasting_fault_once(
    transactional_db, monkeypatch, caplog, condition, name
):
    pauses = iter(range(3))
    monkeypatch.setattr(workers.time, "sleep", lambda seconds: next(pauses))
    monkeypatch.setattr(workers.sweep, "sweep", raising(condition))
    with pytest.raises(StopIteration):
        workers.sweep_forever()
    [entry] = logged(caplog)
    assert entry.endswith(f"psycopg.errors.{name}")


def test_a_move_stands_and_is_answered_when_its_notification_fails(
    transactional_db, monkeypatch, caplog
):
    async def fail(*args):
        raise ValueError

    host, _ = friends()
    monkeypatch.setattr(notifications.get_channel_layer(), "group_send", fail)
    host.move("draw stock")
    host.look()
    assert host.phase == "discard"
    assert logged(caplog)[0].endswith("ValueError")


def test_a_503_that_ends_just_after_its_outage_adds_no_line(monkeypatch):
    monkeypatch.setattr(postgres, "monitor", postgres.PostgresMonitor())
    record = logging.makeLogRecord({"name": "django.request", "status_code": 503})
    assert OutageFilter().filter(record)
    postgres.monitor.away = True
    postgres.monitor.found()
    assert not OutageFilter().filter(record)


def test_a_refusal_is_not_headed_as_if_signing_in_would_help(db):
    answer = Client(enforce_csrf_checks=True).post("/new/")
    assert (answer.status_code, soup(answer).h1.text) == (403, "That can't be done")


def test_every_rate_that_refuses_states_its_limit(settings):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, "1 per 5 minutes")
    told_otherwise = {"sockets", "guesses", "confirmations", "mails"}
    for action in settings.RATE_LIMITS.keys() - told_otherwise:
        limits.spend(action, "someone")
        with pytest.raises(Refusal, match="the limit is 1 per 5 minutes"):
            limits.spend(action, "someone")
