import csv
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.play.models import Match
from tests.clubs.family import Family, rows
from tests.visitors import Visitor, body_of, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def resign(family, loser):
    """Once everyone has moved, so that it counts."""
    family.start()
    for _ in family.people:
        table_state = loser.table_state
        mover = next(each for each in family.people if each.player == table_state.mover.player)
        mover.look()
        mover.move("draw stock", f"discard {table_state.cards.stock[0]}")
    loser.look()
    loser.act("resign")
    return loser.table_state.match


@pytest.fixture
def family():
    return Family("Mum", rules="arcade", hands="", time_zone="America/New_York")


def test_a_match_is_written_with_its_date_players_and_points():
    family = Family("Mum", "Dad", rules="classic")
    match = family.play_match()
    (entry,) = family.owner.page(f"{family.url}scores/").select("#matches > li")
    assert words(entry.small) == "10 March 2027"
    points = {words(each.bdi): int(words(each.b)) for each in entry.select("ol li")}
    assert points == dict(zip(("Olive", "Mum", "Dad"), match.totals, strict=True))


def test_standings_go_by_the_clubs_own_months_and_head_to_head_by_who_finished_ahead(family):
    olive, mum = family.people
    first = resign(family, olive)
    Match.objects.filter(pk=first.pk).update(ended_at=datetime(2027, 3, 1, 3, tzinfo=UTC))
    resign(family, mum)
    resign(family, mum)
    book = f"{family.url}scores/"

    def standings(**query):
        return rows(olive.page(book, **query), "#standings tbody tr")

    assert standings() == [["Olive", "2", "3"], ["Mum", "1", "3"]] == standings(month="nonsense")
    assert standings(month="2027-02") == [["Mum", "1", "1"], ["Olive", "0", "1"]]
    assert rows(mum.page(book), "#head-to-head tbody tr") == [["Olive", "1", "2"]]


def test_the_end_of_a_match_shows_what_it_changed(family):
    olive, mum = family.people
    resign(family, olive)
    resign(family, mum)
    changes = olive.look().select_one("[hx-get$='/scores/']")["hx-get"]
    assert list(map(words, olive.page(changes).select("li"))) == [
        "Olive place 1, from 2 0 → 1",
        "Mum place 1 1",
    ]
    assert Visitor().get(changes).status_code == 404


def test_the_spreadsheet_has_a_row_for_each_player_and_no_formula(family):
    olive, mum = family.people
    resign(family, olive)
    mum.player.participations.update(club_name="=1+1")
    lines = body_of(olive.get(f"{family.url}scores.csv")).decode("utf-8-sig").splitlines()
    assert list(csv.reader(lines)) == [
        ["match", "date", "game", "name", "points", "place"],
        ["1", "2027-03-10 07:00", "Arcade Gin", "'=1+1", "0", "1"],
        ["1", "2027-03-10 07:00", "Arcade Gin", "Olive", "0", "2"],
    ]


def test_only_members_read_an_open_clubs_book():
    family = Family("Mum", private="")
    for page in ("scores/", "scores.csv", "meetings.ics", "chat/"):
        assert Visitor().get(family.url + page).status_code in (403, 404)
    assert "Mum" not in Visitor().get(family.url).text


def test_more_matches_take_no_more_queries(family):
    counts = []
    for _ in range(3):
        resign(family, family.owner)
        with CaptureQueriesContext(connection) as queries:
            family.owner.page(f"{family.url}scores/")
        counts.append(len(queries))
    assert len(set(counts)) == 1
