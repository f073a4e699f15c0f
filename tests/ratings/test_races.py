"""The queue and ratings under requests that overlap, on real PostgreSQL."""

import pytest

from games.play.models import Match
from games.ratings import ledger, queue
from games.ratings.audit import faults_in_ratings
from games.ratings.models import RatingChange, Seek
from tests.hands import stacked
from tests.racing import after, at_once, pause_in
from tests.ratings.pairs import paired, seek, under_way
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_cancel_that_meets_its_pairing_leads_to_the_table(monkeypatch):
    early, late = Visitor(), Visitor()
    seek(early)
    pairing = pause_in(monkeypatch, queue.new_tables, "start_between")
    cancel = after(pairing, lambda: early.post("/seek/cancel/"))
    found, cancelled = at_once(lambda: seek(late), cancel)
    assert (found, cancelled.url) == (True, late.url)


def test_a_pairing_that_meets_a_cancel_makes_no_match(monkeypatch):
    early, late = Visitor(), Visitor()
    seek(early)
    chosen = pause_in(monkeypatch, queue, "pair")
    cancel = after(chosen, lambda: early.post("/seek/cancel/"))
    found, cancelled = at_once(lambda: seek(late), cancel)
    assert (found, cancelled.url, Match.objects.count()) == (False, "/", 0)
    assert Seek.objects.get().player == late.player


@pytest.mark.parametrize("first", ["resignation", "knock"])
def test_a_resignation_against_the_winning_move_ends_and_rates_the_match_once(
    decks, monkeypatch, first
):
    mine, theirs = "3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH KD"
    decks.append(stacked(mine, theirs, then="7C KS KC AD"))
    knocker, _ = under_way(paired())
    Match.objects.update(target=50)
    knocker.move("draw stock")
    other_tab = knocker.other_tab()
    calls = [lambda: other_tab.act("resign"), lambda: knocker.act("move", move="knock")]
    ahead, behind = calls if first == "resignation" else calls[::-1]
    at_once(ahead, after(pause_in(monkeypatch, ledger, "_locked"), behind))
    assert Match.objects.get().winner == (first == "resignation")
    assert (RatingChange.objects.count(), list(faults_in_ratings())) == (2, [])


def test_two_players_who_resign_at_once_give_one_result():
    one, other = under_way(paired())
    at_once(lambda: one.act("resign"), lambda: other.act("resign"))
    assert (RatingChange.objects.count(), list(faults_in_ratings())) == (2, [])
