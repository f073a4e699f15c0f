"""Turn clocks get back the time that the site was away, and no more."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.http import HttpResponse

from rummysite.models import Heartbeat
from rummysite.outages import heartbeat
from tests.racing import at_once
from tests.visitors import friends

HOUR = timedelta(hours=1)


@pytest.fixture
def given(db, monkeypatch):
    """The minutes of each giving back."""
    minutes = []
    monkeypatch.setattr(
        "games.play.clocks.give_time_back",
        lambda away: minutes.append(away // timedelta(minutes=1)),
    )
    heartbeat.ensure_row()
    return minutes


@pytest.fixture
def beater(monkeypatch):
    """As in a worker, but with no thread."""
    monkeypatch.setattr(heartbeat, "beater", heartbeat.Beater())
    heartbeat.beater.running = True
    return heartbeat.beater


def age(by):
    Heartbeat.objects.update(at=F("at") - by)


def test_an_absence_is_given_back_once_however_many_workers_return(transactional_db, given):
    age(HOUR)
    at_once(*[heartbeat.beat] * 4)
    assert given == [60]


def test_the_first_request_back_cannot_time_a_player_out(db, clock, beater):
    host, guest = friends()
    clock.shift(60)
    age(timedelta(seconds=60))
    guest.look()
    host.look()
    assert host.phase == "draw"


def test_a_request_that_waited_through_an_absence_goes_no_further(db, clock, beater, rf):
    def view(request):
        def freeze(execute, *query):
            clock.shift(4)
            return execute(*query)

        with connection.execute_wrapper(freeze):
            Heartbeat.objects.count()
        return HttpResponse()

    with pytest.raises(Exception, match="has been away"):
        heartbeat.HeartbeatMiddleware(view)(rf.get("/"))


def test_data_with_no_heartbeat_was_last_served_when_a_table_last_changed(db, clock):
    friends()
    clock.shift(HOUR)
    heartbeat.ensure_row()
    assert Heartbeat.objects.get().at.hour == 12


def test_a_full_disk_is_logged_once_and_earns_the_clocks_nothing(
    transactional_db, given, clock, beater, caplog
):
    beater.try_beat()
    with connection.cursor() as cursor:
        cursor.execute("""
            CREATE FUNCTION pg_temp.full_disk() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
        """)
        cursor.execute("""
            CREATE TRIGGER full_disk BEFORE UPDATE ON rummysite_heartbeat
            FOR EACH ROW EXECUTE FUNCTION pg_temp.full_disk()
        """)
        try:
            for _ in range(120):
                clock.shift(1)
                assert beater.try_beat()
        finally:
            cursor.execute("DROP FUNCTION pg_temp.full_disk CASCADE")
    age(timedelta(seconds=120))
    given.clear()
    beater.try_beat()
    assert not any(given)
    assert [record.message for record in caplog.records] == ["The heartbeat could not be written"]
