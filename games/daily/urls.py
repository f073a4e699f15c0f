from datetime import date

from django.urls import path, register_converter

from games.daily import views


class DayConverter:
    regex = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)  # its ValueError makes an impossible date a 404

    def to_url(self, value: date | str) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("", views.day_page, name="daily"),
    path("play/", views.play, name="daily-play"),
    path("history/", views.history, name="daily-history"),
    path("result/<slug:slug>/", views.result, name="daily-result"),
    path("<day:day>/", views.day_page, name="daily-day"),
    path("<day:day>/play/", views.play, name="daily-play"),
    path("<day:day>/par/", views.par_replay, name="daily-par"),
]
