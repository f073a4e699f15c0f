"""`/metrics`, gathered from the files that each of this machine's processes keeps."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import Error
from django.db.models import Min
from django.db.models.functions import Coalesce
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from games.metrics import REQUESTS

_BUILT_IN = ("procrastinate", "builtin")  # These prefixes mark the library's own tasks.


def _files(pattern: str) -> list[Path]:
    return list(settings.METRICS_DIR.glob(pattern))


def start_afresh() -> None:
    for file in _files("*.db"):
        file.unlink()


class _Collector(MultiProcessCollector):
    def collect(self) -> Iterator[Metric]:
        for pid in (int(file.stem.rpartition("_")[2]) for file in _files("gauge_live*.db")):
            if not _is_running(pid):
                mark_process_dead(pid)  # type: ignore[no-untyped-call]
        sweeps: dict[str, float] = {}
        for family in super().collect():  # type: ignore[no-untyped-call]
            yield family
            if family.name == "rummy_housekeep_due_timestamp_seconds":
                sweeps = {sample.labels["chore"]: sample.value for sample in family.samples}
        yield from _of_jobs(sweeps)


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def _of_jobs(sweeps: dict[str, float]) -> Iterator[Metric]:
    """`sweeps` says when each chore's next sweep is due. The rest is read from the queue."""
    now, failures = time.time(), Counter[str]()
    due = {name: sweeps.get(name, now) for name in app.tasks if not name.startswith(_BUILT_IN)}
    queued = ProcrastinateJob.objects.annotate(
        due=Coalesce("scheduled_at", Min("procrastinateevent__at"))
    )
    with suppress(Error):  # The other metrics matter most while the database is away.
        for name, status, since in queued.values_list("task_name", "status", "due"):
            if status == "failed":
                failures[name] += 1
            elif status in ("todo", "doing") and name in due:
                due[name] = min(due[name], since.timestamp())
    about = "How long a chore's oldest job, or its sweep, has been due."
    lag = GaugeMetricFamily("rummy_housekeep_lag_seconds", about, labels=["chore"])
    about = "Jobs that failed on every try."
    set_aside = GaugeMetricFamily("rummy_jobs_set_aside", about, labels=["chore"])
    for name, at in due.items():
        lag.add_metric([name], max(0, now - at))
        set_aside.add_metric([name], failures[name])
    yield from (lag, set_aside)


@require_safe
@never_cache
def show(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    sent = request.headers.get("Authorization", "")
    if not constant_time_compare(sent, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    _Collector(registry)  # type: ignore[no-untyped-call]
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)


class TimingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = self.get_response(request)
        # By the route, as an address could hold a secret and there is no end to them.
        view = f"/{request.resolver_match.route}" if request.resolver_match else "none"
        REQUESTS.labels(view, response.status_code).observe(time.perf_counter() - began)
        return response
