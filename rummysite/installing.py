"""What a browser needs to put the site on a home screen."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

WALNUT = "#130e0a"
_OFFLINE_NEEDS = (
    "css/tokens.css",
    "css/site.css",
    "css/controls.css",
    "img/mark.svg",
    "img/frame.svg",
    "fonts/Marcellus-Regular.ttf",
)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"img/app-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Rummy",
        "short_name": "Rummy",
        "description": _(
            "Gin and rummy against the computer or with friends. Free, instant and fair."
        ),
        "start_url": "/",
        "display": "standalone",
        "background_color": WALNUT,
        "theme_color": WALNUT,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@never_cache
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("offline.html"))


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, as a worker looks after only the addresses below its own."""
    return render(request, "service-worker.js", content_type="text/javascript")


@require_safe
@never_cache
def offline_files(request: HttpRequest) -> HttpResponse:
    """A change of language, or in these names, which carry hashes, installs the worker anew."""
    files = [reverse("offline"), *map(static, _OFFLINE_NEEDS)]
    script = f"// {get_language()}\nconst OFFLINE_FILES = {json.dumps(files)};\n"
    return HttpResponse(script, "text/javascript")
