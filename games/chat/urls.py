from games.chat import rooms, views

urlpatterns = views.addresses("tables", rooms.at_table)
