"""Matches with a clock of days, and the emails that go with them."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.test import Client

from games.play import clocks
from games.play.models import DAY
from games.play.presence import GONE_AFTER
from games.play.tasks import find_reminders
from tests.jobs import run_jobs
from tests.ratings.pairs import take_a_turn
from tests.visitors import friends, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def subscribed(visitor, *, verified=True):
    visitor.sign_up("Bea")
    EmailAddress.objects.create(user=visitor.player.user, email="b@example.com", verified=verified)
    visitor.post("/accounts/turn-mail/", {"turn_mail": "on"})


def letters():
    find_reminders(timestamp=0)
    run_jobs("messages")
    sent, mail.outbox = mail.outbox, []
    return sent


def test_a_quiet_table_stays_open_and_the_turn_is_first_on_the_home_page(clock):
    host, guest = friends(clock=3 * DAY)
    take_a_turn(host)
    guest.start()
    clock.shift(timedelta(days=1, hours=12))
    run_jobs("deadlines")
    first = guest.page("/").select_one("#your-tables li")
    assert (first.a["href"], "Your turn, 1 day left" in words(first)) == (host.url, True)
    assert not host.look().select(".stand-in")
    assert host.text(".clock") == "1 day"


def test_its_clock_runs_with_nobody_there(clock):
    host, _ = friends(clock=DAY)
    clock.shift(DAY + 10)
    run_jobs("deadlines")
    assert (host.table_state.cards.turns, host.table_state.table.closed) == (1, False)


def test_an_invitation_to_one_waits_a_week(clock):
    host, _ = friends(clock=DAY, start=False)
    for days, closed in ((6, False), (2, True)):
        clock.shift(timedelta(days=days))
        run_jobs("deadlines")
        assert host.table_state.table.closed == closed


def test_one_email_goes_for_each_turn_even_across_a_restart(clock):
    host, guest = friends(clock=DAY)
    subscribed(guest)
    assert letters() == []
    for _ in range(2):
        clock.shift(GONE_AFTER * 2)
        take_a_turn(host)
        (letter,) = letters()
        assert (letter.to, f"http://testserver{host.url}" in letter.body) == (
            ["b@example.com"],
            True,
        )
        clocks.give_time_back(timedelta(minutes=5))
        assert letters() == []
        take_a_turn(guest)


def test_no_email_goes_while_the_player_is_at_the_table(clock):
    host, guest = friends(clock=DAY)
    subscribed(guest)
    take_a_turn(host)
    clock.shift(40)
    guest.look()
    assert letters() == []
    clock.shift(timedelta(minutes=3))
    assert len(letters()) == 1


@pytest.mark.parametrize(("verified", "clock_seconds"), [(False, DAY), (True, 120)])
def test_none_goes_to_an_unconfirmed_address_or_for_a_quick_clock(verified, clock_seconds):
    host, guest = friends(clock=clock_seconds)
    subscribed(guest, verified=verified)
    take_a_turn(host)
    assert letters() == []


def test_a_mail_program_unsubscribes_in_one_click_and_a_scanner_does_not(clock):
    host, guest = friends(clock=DAY)
    subscribed(guest)
    clock.shift(GONE_AFTER * 2)
    take_a_turn(host)
    link = letters()[0].extra_headers["List-Unsubscribe"].strip("<>")
    stranger = Client(enforce_csrf_checks=True)
    stranger.get(link)
    assert guest.player.turn_mail_site
    assert stranger.post(link[:-3] + "xx/").status_code == 404
    stranger.post(link, {"List-Unsubscribe": "One-Click"})
    assert not guest.player.turn_mail_site
