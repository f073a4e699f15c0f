"""How long the site was away: the gap between heartbeats, which turn clocks are given back."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import Error, OperationalError, connection, transaction
from django.db.models import Max
from django.db.models.functions import Greatest, Now
from django.http import HttpRequest, HttpResponse

from games.play import clocks, seating
from rummysite.models import Heartbeat
from rummysite.outages.causes import is_outage, sqlstate
from rummysite.outages.monitor import Periodic

logger = logging.getLogger(__name__)

LONGEST_GAP = timedelta(seconds=2)  # between beats; more is an absence
STALL = 0.5  # seconds that a query must take for an absence to have begun during it
DEADLOCK = "40P01"


def ensure_row() -> None:
    """Data from before there was a heartbeat was last served when a table last changed."""
    if not Heartbeat.objects.exists():
        last = seating.open_live_tables().aggregate(at=Max("changed_at"))["at"]
        Heartbeat.objects.bulk_create([Heartbeat(pk=1, at=last or Now())], ignore_conflicts=True)


def site_is_away() -> bool:
    return Heartbeat.objects.filter(at__lt=Now() - LONGEST_GAP).exists()


def beat(excused: timedelta = timedelta()) -> None:
    """Times are the database's, as the clocks of several machines may differ."""
    # A statement that waited for the row carries an old time, and must not turn it back.
    if Heartbeat.objects.filter(at__gte=Now() - LONGEST_GAP).update(at=Greatest("at", Now())):
        return
    ensure_row()
    with transaction.atomic():  # whoever gets the row second finds no gap
        last, now = Heartbeat.objects.select_for_update().values_list("at", Now()).get()
        if (away := now - last - excused) > LONGEST_GAP:
            clocks.give_time_back(away)
        Heartbeat.objects.update(at=max(last, now))


class Beater(Periodic):
    interval = 1

    def __init__(self) -> None:
        self._answered_at = 0.0  # by the wall clock, which counts a machine's sleep
        self._refused_for = timedelta()

    @property
    def overdue(self) -> bool:
        return time.time() - self._answered_at > LONGEST_GAP.total_seconds()

    def check(self) -> None:
        # It keeps its connection, or a pool that slow requests had filled would look like a gap.
        if not self.try_beat():
            connection.close()

    def try_beat(self) -> bool:
        """Whether the clocks are now owed nothing that can be given."""
        began = time.time()
        try:
            beat(self._refused_for)
        except Error as error:
            if is_outage(error):
                return False
            if sqlstate(error) == DEADLOCK:  # with the tables' rows, so time is still owed
                logger.exception("The clocks could not be given their time back yet")
                return False
            self._note_refusal(error, began)
        else:
            self._refused_for = timedelta()
        self._answered_at = began
        return True

    def _note_refusal(self, error: Error, began: float) -> None:
        """A database that refuses to write, as on a full disk, is not away."""
        if not self._refused_for:
            logger.error("The heartbeat could not be written", exc_info=error)
        if not self.overdue:
            self._refused_for += timedelta(seconds=began - self._answered_at)


beater = Beater()


class HeartbeatMiddleware:
    """No request sees a deadline that is still owed time."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not beater.running:
            return self.get_response(request)
        # Pages that need no database are served either way.
        ready = not beater.overdue or beater.try_beat()
        with connection.execute_wrapper(_fail_after_stall if ready else _fail):
            return self.get_response(request)


def _fail(*query: Any) -> None:
    raise OperationalError("The site has been away.")


def _fail_after_stall(execute: Callable[..., Any], *query: Any) -> Any:
    began = time.time()
    result = execute(*query)
    if time.time() - began > STALL and beater.overdue:
        _fail()
    return result
