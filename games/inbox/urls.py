from django.urls import path

from games.inbox import views

urlpatterns = [
    path("", views.inbox, name="inbox"),
    path("<int:pk>/read/", views.read, name="read-message"),
    path("push/", views.subscribe, name="subscribe"),
]
