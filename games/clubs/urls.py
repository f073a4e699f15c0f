from django.urls import path

from games.clubs import views

urlpatterns = [
    path("clubs/", views.listing, name="clubs"),
    path("clubs/new/", views.new, name="new-club"),
    path("clubs/<slug:slug>/", views.show, name="club"),
    path("clubs/<slug:slug>/edit/", views.edit, name="edit-club"),
    path("clubs/<slug:slug>/table/", views.table, name="club-table"),
    path("clubs/<slug:slug>/members/", views.members, name="club-members"),
    path("clubs/<slug:slug>/join/", views.ask_to_join, name="ask-to-join"),
    path("clubs/<slug:slug>/join/<slug:invitation>/", views.invited, name="invited"),
    path("clubs/<slug:slug>/leave/", views.leave, name="leave-club"),
    path("clubs/<slug:slug>/new-link/", views.renew_link, name="renew-link"),
    path("clubs/<slug:slug>/close/", views.close, name="close-club"),
    path("clubs/<slug:slug>/report/", views.report, name="report-club"),
]
