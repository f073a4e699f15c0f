"""What search engines and chat apps are told."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.rules.rulesets import RULESETS


class Pages(Sitemap[str]):
    def items(self) -> list[str]:
        names = (
            "home",
            "new-table",
            "daily",
            "daily-history",
            "puzzle-record",
            "lobby",
            "tournaments",
            "leaderboard",
            "fairness",
            "about",
            "privacy",
        )
        return [*map(reverse, names), *(reverse("rules", args=[game]) for game in RULESETS)]

    def location(self, item: str) -> str:
        return item


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Tables and replays stay open, so that their links unfold; their pages ask not to be indexed.
    # Each step of a replay is an address, which would keep a crawler busy for ever.
    closed = (
        f"Disallow: {path}" for path in ("/accounts/", "/admin/", "/api/v1/", "/seek/", "/*?")
    )
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    return HttpResponse(
        "\n".join(["User-agent: *", *closed, f"Sitemap: {sitemap}", ""]), "text/plain"
    )
