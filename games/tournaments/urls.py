from django.urls import path

from games.tournaments.views import results, tournaments

urlpatterns = [
    path("tournaments/", tournaments.listing, name="tournaments"),
    path("tournaments/new/", tournaments.new, name="new-tournament"),
    path("tournaments/<slug:slug>/", tournaments.show, name="tournament"),
    path("tournaments/<slug:slug>/edit/", tournaments.edit, name="edit-tournament"),
    path("tournaments/<slug:slug>/join/", tournaments.join, name="join-tournament"),
    path("tournaments/<slug:slug>/shared/", tournaments.share_browser, name="share-browser"),
    path("tournaments/<slug:slug>/withdraw/", tournaments.withdraw, name="withdraw"),
    path("tournaments/<slug:slug>/start/", tournaments.start, name="start-tournament"),
    path("tournaments/<slug:slug>/pause/", tournaments.pause, name="pause-tournament"),
    path("tournaments/<slug:slug>/resume/", tournaments.resume, name="resume-tournament"),
    path("tournaments/<slug:slug>/cancel/", tournaments.cancel, name="cancel-tournament"),
    path("tournaments/<slug:slug>/remove/", tournaments.remove, name="remove-entry"),
    path("tournaments/<slug:slug>/report/", tournaments.report, name="report-tournament"),
    path("tournaments/<slug:slug>/rounds/<int:number>/", results.one_round, name="round"),
    path("tournaments/<slug:slug>/results.csv", results.results_file, name="results-file"),
    path("tournaments/<slug:slug>/hands.jsonl", results.hands_file, name="hands-file"),
    path("games/<slug:slug>/result/", results.game_result, name="game-result"),
    path("games/<slug:slug>/onward/", results.game_onward, name="game-onward"),
]
