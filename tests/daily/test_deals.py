"""Each day's deck, and its Par."""

from datetime import timedelta
from functools import partial

import pytest

from games.bots.par import QUICK_WIDTH, best_line
from games.daily import deals
from games.daily.models import Archive, DailyDeal
from games.daily.tasks import prepare_dailies
from games.rules.cards import DECK
from games.rules.records import referee
from tests.daily.conftest import TODAY
from tests.jobs import run_jobs
from tests.racing import at_once
from tests.visitors import QUICK_LOSS, QUICK_WIN, Visitor


def first_candidate(day=TODAY):
    return next(deals.candidates(day))


def test_the_deck_follows_from_the_date_and_a_secret_of_its_own(settings):
    deck = first_candidate()
    assert sorted(deck) == sorted(DECK)
    assert first_candidate(TODAY + timedelta(days=1)) != deck
    settings.SECRET_KEY = "another"
    assert first_candidate() == deck
    settings.DAILY_SECRET = "another"
    assert first_candidate() != deck


def test_once_stored_the_deck_rules(db, settings):
    deck = deals.deal_for(TODAY).deck
    settings.DAILY_SECRET = "another"
    assert deals.deal_for(TODAY).deck == deck


def test_a_candidate_with_no_win_is_passed_over(db, monkeypatch):
    assert not best_line(QUICK_LOSS, QUICK_WIDTH)
    monkeypatch.setattr(deals, "candidates", lambda day: iter([QUICK_LOSS, QUICK_WIN]))
    assert deals.deal_for(TODAY).cards == QUICK_WIN


def test_two_first_visitors_at_once_get_the_same_deal_and_lead(transactional_db):
    both = Visitor(), Visitor()
    at_once(*(partial(each.start, "/daily/play/") for each in both))
    assert both[0].hand == both[1].hand
    assert {each.phase for each in both} == {"draw"}
    assert DailyDeal.objects.get().par is None  # no page waits for it


def test_housekeep_finds_todays_par_first_and_each_replays_to_its_points(db, clock, monkeypatch):
    Archive.objects.create(pk=1, first_day=TODAY - timedelta(days=1))
    monkeypatch.setattr(deals, "best_line", lambda deck, *_: best_line(deck, QUICK_WIDTH))
    order, set_par = [], deals.set_par
    monkeypatch.setattr(deals, "set_par", lambda each: order.append(each) or set_par(each))
    for _ in range(2):
        prepare_dailies(timestamp=0)
        run_jobs("idle")
    assert [deal.day.day for deal in order] == [10, 11, 9]
    for deal in DailyDeal.objects.all():
        result = referee(deal.par_record())
        assert (result["winner"], result["points"]) == (0, deal.par)


def test_the_archive_starts_30_days_before_the_first_start_and_stays_there(visitor, clock):
    assert visitor.get("/daily/2027-02-07/").status_code == 404
    clock.shift(timedelta(days=5))
    assert "Nobody is ranked for this deal" in visitor.get("/daily/2027-02-08/").text


@pytest.mark.parametrize("day", ["2027-03-11", "2027-02-30", "0000-01-01", "9999-12-31", "today"])
def test_a_future_or_impossible_date_is_not_found(visitor, deals, day):
    for answer in (visitor.get(f"/daily/{day}/"), visitor.post(f"/daily/{day}/play/")):
        assert answer.status_code == 404
