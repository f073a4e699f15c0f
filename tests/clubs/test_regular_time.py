from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from games.clubs.models import Club
from games.clubs.tasks import find_meetings
from games.tournaments.models import Tournament
from games.tournaments.tasks import find_regular
from tests.clubs.family import Family
from tests.inbox.reading import inbox_of
from tests.jobs import run_jobs
from tests.visitors import member, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")
FRIDAYS = {"meets_on": 4, "meets_at": "19:30", "time_zone": "America/New_York"}


def at(clock, *when):
    clock.move_to(datetime(2027, *when, tzinfo=UTC))
    for find in (find_meetings, find_regular):
        find(timestamp=0)
        run_jobs("deadlines")
    return Club.objects.get().next_meeting


def test_it_keeps_to_the_clubs_clocks_across_daylight_saving_and_reminds_once(clock):
    mum = Family("Mum", **FRIDAYS).people[1]
    assert at(clock, 3, 12, 23, 29) == datetime(2027, 3, 13, 0, 30, tzinfo=UTC)
    assert not mum.player.messages.filter(code="meeting")
    at(clock, 3, 12, 23, 31)
    assert inbox_of(mum)[0] == "The Larks meets at 19:30 EST."
    at(clock, 3, 12, 23, 32)
    assert not mum.player.messages.filter(code="meeting", is_read=False)
    assert at(clock, 3, 13, 0, 31) == datetime(2027, 3, 19, 23, 30, tzinfo=UTC)
    assert at(clock, 11, 6, 12) == datetime(2027, 11, 13, 0, 30, tzinfo=UTC)


def test_a_time_that_the_clocks_skip_is_still_met_once(clock):
    Family(**FRIDAYS | {"meets_on": 6, "meets_at": "02:30", "players": 2})
    assert at(clock, 3, 11, 0) == datetime(2027, 3, 14, 7, 30, tzinfo=UTC)
    assert at(clock, 3, 14, 7, 31) == datetime(2027, 3, 21, 6, 30, tzinfo=UTC)


def test_the_calendar_file_repeats_in_the_clubs_zone():
    family = Family("Mum", name="Larks; and, owls", **FRIDAYS)
    calendar = Calendar.from_ical(family.people[1].get(f"{family.url}meetings.ics").content)
    (event,) = calendar.events
    assert (event["summary"], event["rrule"]["freq"]) == ("Larks; and, owls", ["WEEKLY"])
    assert event["dtstart"].to_ical() == b"20270312T193000"
    assert event["dtstart"].params["tzid"] == calendar.timezones[0].tz_name == "America/New_York"


@pytest.mark.parametrize(
    "wrong",
    [
        {"meets_at": ""},
        {"meets_at": "25:00"},
        {"time_zone": "../etc"},
        {"video_call": "javascript:alert(1)"},
    ],
)
def test_a_wrong_time_or_link_is_refused_and_the_rest_of_the_form_kept(wrong):
    page = soup(member("Olive").post("/clubs/new/", {"name": "Larks"} | FRIDAYS | wrong))
    assert page.select(".error") and page.select_one("[name=name]")["value"] == "Larks"
    assert not Club.objects.exists()


def test_a_weekly_tournament_is_made_once_a_week_and_follows_a_change_of_time(clock):
    family = Family("Mum", weekly="swiss", **FRIDAYS)
    for minute in (1, 2):
        starts = at(clock, 3, 10, 12, minute)
    first = Tournament.objects.get(is_regular=True)
    assert (first.starts_at, first.rules_id) == (starts, "gin")
    page = family.people[1].page(first.get_absolute_url())
    assert words(page.h1) == "The club's weekly tournament" and page.select("#join")
    form = {"name": "The Larks", "rules": "gin", "weekly": "swiss"} | FRIDAYS
    family.owner.post(f"{family.url}edit/", form | {"meets_at": "20:30"})
    at(clock, 3, 10, 12, 3)
    at(clock, 3, 13, 1, 31)
    regular = Tournament.objects.filter(is_regular=True).order_by("pk")
    assert regular[0].cancelled
    assert [each.starts_at - starts for each in regular[1:]] == [
        timedelta(hours=1),
        timedelta(days=7),
    ]
