"""A load balancer or Prometheus asks one machine by its address, which is no name of the site's."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

PROBES = ("/healthz", "/metrics")


class AnyHostMiddleware:
    """Neither answer holds a link, so the Host header cannot do harm there."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path in PROBES:
            request.META["HTTP_HOST"] = "localhost"
        return self.get_response(request)
