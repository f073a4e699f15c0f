from django.urls import path

from games.study.views import puzzles, retries, reviews, statistics

urlpatterns = [
    path("puzzles/", puzzles.next_puzzle, name="puzzles"),
    path("puzzles/today/", puzzles.of_the_day, name="puzzle-of-the-day"),
    path("puzzles/themes/", puzzles.record, name="puzzle-record"),
    path("puzzles/<int:pk>/", puzzles.show, name="puzzle"),
    path("hands/<slug:slug>/as-seen/", reviews.as_seen, name="as-seen"),
    path("hands/<slug:slug>/retry/<int:index>/", retries.retry, name="retry"),
    path("hands/<slug:slug>/play-on/", retries.play_on, name="play-on"),
    path("retries/<slug:slug>/", retries.result, name="retry-result"),
    path("matches/<int:pk>/review/", reviews.whole_match, name="match-review"),
    path("history/", reviews.own_history, name="history"),
    path("statistics/", statistics.own_statistics, name="statistics"),
    path("fair/", statistics.fairness, name="fairness"),
]
