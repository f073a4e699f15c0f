from django.urls import path

from leaderboard import views

urlpatterns = [
    path("", views.board, name="leaderboard"),
    path("place/<slug:slug>/", views.place, name="place"),
    path("report/score/<int:pk>/", views.report_score, name="report-score"),
    path("report/name/<int:pk>/", views.report_name, name="report-name"),
    path("notices/<int:last>/read/", views.read_notices, name="read-notices"),
]
