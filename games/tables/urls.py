from django.urls import path

from games.tables.views import replays, starting, table

urlpatterns = [
    path("play/", starting.quick_play, name="quick-play"),
    path("learn/", starting.learn, name="learn"),
    path("new/", starting.new_table, name="new-table"),
    path("lobby/", starting.lobby, name="lobby"),
    path("join/", starting.join, name="join"),
    path("tables/<slug:slug>/", table.show, name="table"),
    path("tables/<slug:slug>/move/", table.move, name="move"),
    path("tables/<slug:slug>/take-back/", table.take_back, name="take-back"),
    path("tables/<slug:slug>/hint/", table.hint, name="hint"),
    path("tables/<slug:slug>/next/", table.next_hand, name="next-hand"),
    path("tables/<slug:slug>/reopen/", table.reopen, name="reopen"),
    path("tables/<slug:slug>/resign/", table.resign, name="resign"),
    path("tables/<slug:slug>/arrange/", table.arrange, name="arrange"),
    path("tables/<slug:slug>/leave/", table.leave, name="leave"),
    path("tables/<slug:slug>/sit/", table.sit, name="sit"),
    path("tables/<slug:slug>/start/", table.start, name="start"),
    path("tables/<slug:slug>/add-bot/", table.add_bot, name="add-bot"),
    path("tables/<slug:slug>/remove/", table.remove, name="remove"),
    path("tables/<slug:slug>/stand-in/", table.stand_in, name="stand-in"),
    path("tables/<slug:slug>/say/", table.say, name="say"),
    path("tables/<slug:slug>/mute/", table.switch, name="mute"),
    path("hands/<slug:slug>/", replays.replay, name="replay"),
    path("hands/<slug:slug>/record.jsonl", replays.record, name="record"),
    path("hands/<slug:slug>/share/", replays.share, name="share-hand"),
    path("hands/<slug:slug>/review/", replays.ask_for_review, name="review"),
]
