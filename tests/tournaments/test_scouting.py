"""A duplicate knows its entrants, and keeps second looks and hindsight out of its ranking."""

import pytest

from leaderboard.models import Case
from tests.leaderboard.moderating import CASES, rule
from tests.tournaments.events import Event, no_faults
from tests.visitors import QUICK_WIN, Visitor, member, moderator, words


@pytest.fixture
def duplicate(db, monkeypatch):
    monkeypatch.setattr("games.tournaments.duplicate.shuffled", lambda *_: QUICK_WIN)
    return lambda *args, **terms: Event(*args, format="duplicate", rounds=1, **terms)


def knock(event, player):
    player.look(event.table_of(player))
    player.move("draw stock", "knock")


def test_entries_close_at_the_start_unless_the_organiser_says_otherwise(duplicate):
    closed = duplicate(2)
    assert closed.press("join", Visitor())
    closed.press("withdraw", closed.players[0])
    assert closed.press("join", closed.players[0]) == ""
    assert (
        duplicate(2, closed.organiser, name="Open", late_entries="on").press("join", Visitor())
        == ""
    )


@pytest.mark.parametrize(("says_it_is_shared", "place"), [(False, None), (True, 1)])
def test_a_deal_opened_before_in_the_same_browser_counts_only_if_it_is_said_to_be_shared(
    duplicate, says_it_is_shared, place
):
    event = duplicate(2)
    first, second = event.players
    knock(event, first)
    second.cookies["dealt"] = first.cookies["dealt"].value
    assert "another try is practice" in words(event.page(second).select_one("#seen-before"))
    if says_it_is_shared:
        event.press("shared", second)
        assert not event.page(second).select("#seen-before")
    knock(event, second)
    assert event.stage == "finished" and no_faults()
    assert (event.entry(first).place, event.entry(second).place) == (1, place)


def test_a_held_entry_is_in_no_list_until_a_moderator_clears_it(duplicate, monkeypatch):
    event = duplicate([member("Ada"), member("Bea")])
    honest, scout = event.players
    knock(event, honest)
    monkeypatch.setattr("games.bots.hindsight.evidence", lambda *_: 9.0)
    knock(event, scout)
    assert event.stage == "finished" and no_faults()
    for path in ("", "rounds/1/", "results.csv"):
        assert b"Bea" not in Visitor().get(event.url + path).getvalue()
    assert "Your deals came to 68 points" in words(event.page(scout).select_one("#withheld"))
    rule(moderator(), CASES, "clear", Case.objects.get())
    assert [event.entry(each).place for each in event.players] == [1, 1]
    assert no_faults()
