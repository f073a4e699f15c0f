import json
from datetime import timedelta

import pytest

from games.api.v1 import paging
from games.daily.models import DailyDeal
from games.rules.records import parse_record, referee
from leaderboard import ranking
from leaderboard.models import Score
from tests.visitors import QUICK_WIN, SMALL_WIN, Visitor, friends


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    monkeypatch.setattr(ranking, "PAGE_SIZE", 2)


def test_a_board_is_the_pages_board_a_page_at_a_time(anyone, decks):
    winners = [Visitor().win(decks, deck) for deck in (SMALL_WIN, QUICK_WIN, QUICK_WIN)]
    rows = anyone.every("/boards/hand", rules=" ARCADE")
    shown = winners[0].board(rules="arcade") + winners[0].board(rules="arcade", page=2)
    assert [(str(row["rank"]), row["player"]["name"], row["value"]) for row in rows] == shown
    assert len(rows) == 3
    assert anyone.get("/boards/hand", page=3) == {"items": [], "next": None}


def test_open_records_are_paged_and_replay(anyone, visitor, decks, django_assert_max_num_queries):
    slugs = [visitor.win(decks).table_state.hand.slug for _ in range(5)]
    Visitor().win(decks)
    records = anyone.every("/hands", player=visitor.player.pk)
    assert [record["id"] for record in records] == slugs[::-1]
    assert referee(parse_record(json.dumps(records[0]))) == records[0]["result"]
    download = visitor.get(f"/hands/{slugs[-1]}/record.jsonl")
    assert anyone.get(f"/hands/{slugs[-1]}") == json.loads(download.content) == records[0]
    assert anyone.every("/hands", rules="gin") == []
    with django_assert_max_num_queries(3):
        anyone.get("/hands")


def test_a_private_player_shows_nothing_but_to_their_own_token(anyone, program, decks):
    pk = program.owner.win(decks).player.pk
    assert anyone.get(f"/players/{pk}")["games"][0]["hands_won"] == 1
    program.owner.post("/accounts/privacy/", {"private": "on"})
    anyone.get(f"/players/{pk}", 404)
    for path in ("/hands", f"/hands?player={pk}", "/boards/hand"):
        assert anyone.every(path) == []
    (record,) = program.every("/me/hands")
    assert record["names"][0] == "Nora"
    assert anyone.get(f"/hands/{record['id']}")["names"][0] == "A private player"


def test_hands_that_the_pages_keep_closed_stay_closed(anyone, decks):
    hidden, unfinished = Visitor().win(decks), Visitor()
    Score.objects.update(hidden=True)
    unfinished.start()
    decks.append(QUICK_WIN)
    host, _ = friends()
    host.move("draw stock", "knock")
    assert anyone.every("/hands") == []
    for visitor, status in ((hidden, 403), (unfinished, 404), (host, 403)):
        anyone.get(f"/hands/{visitor.table_state.hand.slug}", status)
    host.post(f"{host.replay_url}share/")
    assert len(anyone.every("/hands")) == 1


def test_a_daily_is_secret_until_it_closes(anyone, clock, program):
    DailyDeal.objects.create(day="2027-03-10", deck=" ".join(QUICK_WIN), par=70)
    program.owner.start("/daily/play/")
    program.owner.move("draw stock", "knock")
    today = {"date": "2027-03-10", "players": 1, "top": 68, "par": None}
    assert anyone.get("/daily")["items"][0] == today
    assert program.get("/me/daily")["items"][0] == today | {"par": 70, "mark": "won", "points": 68}
    assert anyone.every("/hands") == program.every("/me/hands") == []
    anyone.get(f"/hands/{program.owner.table_state.hand.slug}", 403)
    clock.shift(timedelta(days=1))
    assert anyone.every("/daily")[1] == today | {"par": 70}
    assert len(anyone.every("/hands")) == len(program.every("/me/hands")) == 1


def test_every_error_is_json(anyone, program):
    assert anyone.get("/nothing", 404)["code"] == "not_found"
    assert anyone.post("/hands", 405)["code"] == "method_not_allowed"
    answer = program.client.post("/api/v1/tables", "rules=gin", "text/plain")
    assert (answer.status_code, answer.json()["detail"]) == (400, "The request's body is not JSON.")
