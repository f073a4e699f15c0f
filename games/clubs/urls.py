from django.urls import path

from games.chat import views as chat
from games.clubs.access import chat_of
from games.clubs.views import clubs, joining, score_book

urlpatterns = [
    path("clubs/", clubs.listing, name="clubs"),
    path("clubs/new/", clubs.new, name="new-club"),
    path("clubs/<slug:slug>/", clubs.show, name="club"),
    path("clubs/<slug:slug>/edit/", clubs.edit, name="edit-club"),
    path("clubs/<slug:slug>/table/", joining.table, name="club-table"),
    path("clubs/<slug:slug>/members/", clubs.members, name="club-members"),
    path("clubs/<slug:slug>/name/", clubs.go_by, name="club-name"),
    path("clubs/<slug:slug>/join/", clubs.ask_to_join, name="ask-to-join"),
    path("clubs/<slug:slug>/join/<slug:invitation>/", joining.invited, name="invited"),
    path("clubs/<slug:slug>/scores/", score_book.scores, name="score-book"),
    path("clubs/<slug:slug>/scores.csv", score_book.scores_file, name="score-book-file"),
    path("clubs/<slug:slug>/meetings.ics", clubs.calendar, name="club-calendar"),
    path("clubs/<slug:slug>/leave/", clubs.leave, name="leave-club"),
    path("clubs/<slug:slug>/new-link/", clubs.renew_link, name="renew-link"),
    path("clubs/<slug:slug>/close/", clubs.close, name="close-club"),
    path("clubs/<slug:slug>/report/", clubs.report, name="report-club"),
    path("tables/<slug:slug>/keep/", joining.keep_table, name="keep-table"),
    path("tables/<slug:slug>/scores/", score_book.changes, name="score-changes"),
    *chat.addresses("clubs", chat_of),
]
