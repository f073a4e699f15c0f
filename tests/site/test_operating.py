from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from games.daily.models import DailyDeal
from games.players.models import User
from rummysite.operating import activity, announcements
from tests.visitors import QUICK_WIN, Visitor, member, words


def test_the_activity_page_counts_each_day_from_the_sites_own_tables(
    db, clock, django_assert_num_queries
):
    DailyDeal.objects.create(day="2027-03-11", deck=" ".join(QUICK_WIN))
    regular, operator = Visitor(), member("Opal")
    User.objects.update(is_staff=True, is_superuser=True)
    regular.start()
    clock.shift(timedelta(days=1))
    regular.start()
    regular.start("/daily/play/")
    Visitor().start()
    rows = [words(row) for row in operator.page("/admin/activity/").select("#activity tbody tr")]
    assert rows[:3] == ["11 Mar 2 1 3 1", "10 Mar 1 0 1 0", "9 Mar 0 0 0 0"]
    Visitor().start()
    with django_assert_num_queries(1):
        assert [day.matches for day in activity.by_day()[:2]] == [4, 1]


def test_a_notice_shows_on_pages_and_tables_until_it_is_cleared_or_runs_out(visitor, clock):
    def shown():
        announcements.reader.read()
        return {
            words(page.select_one("#announcement")) for page in (visitor.page("/"), visitor.look())
        }

    visitor.start()
    call_command("announce", "Restart", "at nine", "--minutes=5")
    assert shown() == {"Restart at nine"}
    clock.shift(timedelta(minutes=6))
    assert shown() == {""}
    call_command("announce", "Again")
    call_command("announce")
    assert shown() == {""}
    with pytest.raises(CommandError, match="200 characters"):
        call_command("announce", "x" * 201)
