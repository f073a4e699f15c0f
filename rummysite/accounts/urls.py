from django.urls import include, path

from games.players import views as players
from rummysite.accounts import deleting, profiles, signing_up, turn_mail, views

urlpatterns = [
    path("players/<int:pk>/", profiles.profile, name="profile"),
    path("accounts/", views.preferences, name="settings"),
    path("accounts/look/", views.set_look, name="set-look"),
    path("accounts/privacy/", views.set_privacy, name="set-privacy"),
    path("accounts/turn-mail/", turn_mail.choose, name="set-turn-mail"),
    path("accounts/turn-mail/<token>/", turn_mail.stop, name="stop-turn-mail"),
    path("accounts/name/", players.rename, name="rename"),
    path("accounts/download/", views.download, name="download"),
    path("accounts/delete/", deleting.delete, name="delete-account"),
    path("accounts/email/remove/", views.remove_email, name="remove-email"),
    path("accounts/signup/", signing_up.SignupView.as_view()),
    path("accounts/", include("allauth.account.urls")),
]
