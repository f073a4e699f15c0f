from django.urls import path

from games.players import views

urlpatterns = [
    path("players/<int:pk>/", views.profile, name="profile"),
    path("accounts/", views.preferences, name="settings"),
    path("accounts/name/", views.rename, name="rename"),
    path("accounts/download/", views.download, name="download"),
    path("accounts/delete/", views.delete, name="delete-account"),
]
