from django.urls import path

from games.api import pages
from games.api.v1 import api

urlpatterns = [
    path("api/", pages.guide, name="api-guide"),
    path("api/v1/", api.urls),
    path("accounts/tokens/", pages.manage_tokens, name="api-tokens"),
    path("accounts/tokens/<int:pk>/revoke/", pages.revoke_token, name="revoke-token"),
    path("accounts/bot/", pages.declare_bot, name="declare-bot"),
]
