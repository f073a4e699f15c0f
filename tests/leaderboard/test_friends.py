"""The Friends tab of the boards and of the Daily's ranking."""

import pytest

from games.players.friends import set_relation
from games.players.models import Player, RelationKind
from leaderboard import boards, ranking, standings
from tests.leaderboard.moderating import win_daily
from tests.leaderboard.rated import established
from tests.visitors import SMALL_WIN, member, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def follow(reader, *others):
    for other in others:
        set_relation(reader.player, other.player.pk, RelationKind.FOLLOW)


def ranks(reader, **filters):
    return [(rank, name) for rank, name, _ in reader.board(friends="on", **filters)]


def test_friends_are_ranked_among_themselves_with_pages_and_a_search(decks, monkeypatch):
    ada, bea, cyd, dot = (member(name).win(decks) for name in ("Ada", "Bea", "Cyd", "Dot"))
    reader = member("Eve").win(decks, SMALL_WIN)
    follow(reader, bea, cyd, dot)
    follow(ada, reader)
    Player.objects.filter(name="Cyd").update(private=True)
    standings.rebuild(cyd.player)
    assert ranks(reader) == [("1", "Bea"), ("2", "Dot"), ("3", "Eve")]
    assert ranks(reader, q="do") == [("2", "Dot")]
    monkeypatch.setattr(ranking, "PAGE_SIZE", 2)
    page = reader.page("/leaderboard/", friends="on")
    assert words(page.tfoot).startswith("3 Eve you")
    assert "friends=on" in page.select_one("#later-page")["href"]
    assert ranks(reader, page=99) == [("3", "Eve")]


def test_the_ratings_board_has_friends_too():
    _, bea, reader = (established(name, 1600) for name in ("Ada", "Bea", "Cyd"))
    follow(reader, bea)
    assert ranks(reader, board="rating") == [("1", "Bea"), ("2", "Cyd")]


@pytest.mark.parametrize("kind", boards.KINDS)
def test_every_board_has_the_tab_and_the_other_tabs_keep_it(visitor, kind):
    tab = visitor.page("/leaderboard/", board=kind).select_one("#circle-friends")
    page = soup(visitor.get(tab["href"]))
    assert page.select(f"#board-{kind}[aria-current]") and page.select(
        "#circle-friends[aria-current]"
    )
    others = page.select("#boards nav a:not(#circle-everyone), #day-before")
    assert all("friends=on" in each["href"] for each in others)
    assert "Follow players from their profiles" in words(page.select_one(".empty"))


def test_a_reader_whose_friends_are_not_on_the_board_is_told_so(decks):
    reader = member("Ada").win(decks)
    follow(reader, member("Bea"))
    assert ranks(reader) == [("1", "Ada")]
    empty = reader.page("/leaderboard/", friends="on").select_one(".empty")
    assert "Nobody you follow is listed here." in words(empty)


def test_the_dailys_ranking_has_the_tab():
    _, bea, reader = people = [member(name) for name in ("Ada", "Bea", "Cyd")]
    for person in people:
        win_daily(person)
    url = reader.page("/daily/").select_one("#circle-friends")["href"].removesuffix("#ranking")
    assert "Follow players" in words(soup(reader.get(url)).select_one("#ranking"))
    follow(reader, bea)
    rows = soup(reader.get(url)).select("#ranking tbody tr")
    assert [(words(row.td), words(row.bdi)) for row in rows] == [("1", "Bea"), ("2", "Cyd")]
