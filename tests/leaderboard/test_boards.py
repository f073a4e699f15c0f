from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.players.models import Player
from leaderboard import ranking, standings
from leaderboard.boards import Board
from leaderboard.models import Standing
from tests.visitors import QUICK_LOSS, QUICK_WIN, SMALL_WIN, Visitor, member, soup, words
from tests.visitors import QUICK_WIN_POINTS as BIG
from tests.visitors import SMALL_WIN_POINTS as SMALL

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def crowd(decks, monkeypatch):
    """Five players on pages of two, the last a guest with the lowest score."""
    monkeypatch.setattr(ranking, "PAGE_SIZE", 2)
    for name in ("Ada", "Bea", "Cyd", "Dot"):
        member(name).win(decks)
    return Visitor().win(decks, SMALL_WIN)


def test_each_player_has_one_row_and_the_earlier_wins_a_tie(visitor, decks):
    ada, bea = member("Ada").win(decks, SMALL_WIN), member("Bea").win(decks)
    best = ada.win(decks).replay_url
    bea.win(decks)
    assert visitor.board() == [("1", "Bea", BIG), ("2", "Ada", BIG)]
    assert visitor.page("/leaderboard/").select(f'a[href="{best}"]')


def test_periods_follow_the_utc_calendar(visitor, decks, clock):
    def best():
        periods = ("today", "week", "month", "all")
        return [next((row[2] for row in visitor.board(period=p)), None) for p in periods]

    visitor.win(decks)
    clock.shift(timedelta(hours=12))
    visitor.win(decks, SMALL_WIN)
    assert best() == [SMALL, BIG, BIG, BIG]
    clock.shift(timedelta(days=4))  # to Monday
    assert best() == [None, None, BIG, BIG]
    clock.shift(timedelta(days=17))
    standings.clear_past_periods()
    assert best() == [None, None, None, BIG]
    assert Standing.objects.count() == 1


def test_boards_are_separate_by_game_table_size_and_opponent(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="arcade", opponent="expert")
    visitor.move("draw stock", "knock")
    assert (len(visitor.board(opponent="expert")), visitor.board(opponent="house")) == (1, [])
    visitor.start("/new/", rules="classic", players=3)
    while not visitor.player.scores.filter(rules="classic"):
        visitor.play_out("expert")
        visitor.act("next")
    assert [len(visitor.board(rules="classic", players=n)) for n in (2, 3, 4)] == [0, 1, 0]


def test_your_own_row_is_in_view_on_every_page(crowd):
    assert crowd.board(page=2) == [("3", "Cyd", BIG), ("4", "Dot", BIG)]
    own = words(crowd.page("/leaderboard/", page=2).tfoot)
    assert own.startswith(f"5 {crowd.player.name} guest you {SMALL}")


def test_a_search_keeps_the_ranks_and_guests_can_be_left_out(crowd):
    assert crowd.board(q=" cY") == [("3", "Cyd", BIG)]
    assert crowd.board(q="%") == crowd.board(q="_") == crowd.board(q="\\") == []
    assert crowd.board(q="d", accounts="on", page=2) == [("4", "Dot", BIG)]
    assert [name for _, name, _ in crowd.board(accounts="on", page=9)] == ["Cyd", "Dot"]


@pytest.mark.parametrize("query", [{"q": "cyd"}, {"q": "nobody"}, {"q": "dot", "page": 2}])
def test_a_search_keeps_your_own_rank_in_view(crowd, query):
    own = words(crowd.page("/leaderboard/", **query).tfoot)
    assert own.startswith(f"5 {crowd.player.name} guest you {SMALL}")


def test_a_search_for_yourself_shows_your_row_once(crowd):
    assert [rank for rank, _, _ in crowd.board(q=crowd.player.name)] == ["5"]
    assert not crowd.page("/leaderboard/", q=crowd.player.name).tfoot


def test_a_search_that_leaves_you_out_gives_you_no_rank(crowd):
    page = ranking.page(Board().key, 1, crowd.player, accounts_only=True, name="dot")
    assert [row.rank for row in page.rows] == [4]
    assert page.own.player == crowd.player
    assert not hasattr(page.own, "rank")


@pytest.mark.parametrize(
    "query", ["page=0", "page=x", "board=best", "rules=poker", "opponent=casual", "period=ALL+"]
)
def test_a_bad_filter_gets_the_usual_page(crowd, query):
    assert crowd.board(**dict([query.split("=")])) == crowd.board()


def test_a_filter_swaps_the_board_alone(crowd):
    headers = {"HX-Request": "true", "HX-Target": "boards"}
    page = soup(crowd.get("/leaderboard/", headers=headers))
    assert page.select(".standings")
    assert not page.select("header")


def test_the_queries_do_not_grow_with_the_rows(crowd, monkeypatch):
    counts = []
    for size in (1, 4):
        monkeypatch.setattr(ranking, "PAGE_SIZE", size)
        with CaptureQueriesContext(connection) as queries:
            crowd.board()
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_rebuilding_gives_the_rows_that_play_gave(crowd, decks):
    decks.append(QUICK_LOSS)
    crowd.act("next")
    crowd.move("draw stock", "knock")
    rows = Standing.objects.values_list("board", "player", "value", "reached_at", "score", "guest")
    before = set(rows)
    for player in Player.objects.all():
        standings.rebuild(player)
    assert set(rows.all()) == before
    assert any(board.startswith("matches") for board, *_ in before)
