from django.urls import path

from leaderboard import views
from leaderboard.moderation import views as moderation

urlpatterns = [
    path("", views.board, name="leaderboard"),
    path("place/<slug:slug>/", views.place, name="place"),
    path("report/score/<int:pk>/", moderation.report_score, name="report-score"),
    path("report/name/<int:pk>/", moderation.report_name, name="report-name"),
]
