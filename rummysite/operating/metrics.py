"""`/metrics`, gathered from the files that each of this machine's processes keeps."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from games.metrics import REQUESTS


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
        for family in super().collect():  # type: ignore[no-untyped-call]
            yield family
            if family.name == "rummy_housekeep_due_timestamp_seconds":
                yield _lag_from(family)


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def _lag_from(due: Metric) -> Metric:
    about = "How long a chore has been due, and has not finished a round."
    lag = GaugeMetricFamily("rummy_housekeep_lag_seconds", about, labels=["chore"])
    for sample in due.samples:
        lag.add_metric([sample.labels["chore"]], max(0, time.time() - sample.value))
    return lag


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
