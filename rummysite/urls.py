from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from rummysite import errors, views

# The admin signs in through the site's own page, and so under its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.tables.urls")),
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
    path("robots.txt", views.robots),
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:game>/", views.rules, name="rules"),
    path("daily/", include("games.daily.urls")),
    path("leaderboard/", include("leaderboard.urls")),
    path("", include("games.players.urls")),
    path("accounts/", include("allauth.account.urls")),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many  # django-allauth's
handler500 = errors.server_error
