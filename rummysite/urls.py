from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from rummysite import crawling, errors, installing, views
from rummysite.accounts import languages
from rummysite.operating import activity, metrics

# The admin signs in through the site's own page, and so under its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.tables.urls")),
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
    path("metrics", metrics.show),
    path("language/", languages.choose, name="set-language"),
    path("robots.txt", crawling.robots),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawling.Pages}}, name="sitemap"),
    path("about/", views.about, {"page": "about.html"}, name="about"),
    path("privacy/", views.about, {"page": "privacy.html"}, name="privacy"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("offline/", installing.offline, name="offline"),
    path("service-worker.js", installing.service_worker),
    path("service-worker/files.js", installing.offline_files),
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:game>/", views.rules, name="rules"),
    path("daily/", include("games.daily.urls")),
    path("", include("games.study.urls")),
    path("inbox/", include("games.inbox.urls")),
    path("", include("games.chat.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.tournaments.urls")),
    path("", include("games.api.urls")),
    path("leaderboard/", include("leaderboard.urls")),
    path("", include("rummysite.accounts.urls")),
    path("admin/activity/", admin.site.admin_view(activity.page), name="activity"),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many  # django-allauth's
handler500 = errors.server_error
