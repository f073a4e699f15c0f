"""After the ranked attempt: its review from the player's own view, the squares and what is next."""

import random
import re
from datetime import timedelta

import pytest

from games.play.models import Hand, Review
from games.rules.unseen import unseen_by
from tests.daily.conftest import lose_daily, win_daily
from tests.jobs import run_jobs
from tests.visitors import Visitor, words

pytestmark = pytest.mark.usefixtures("deals")


def shared(visitor):
    return visitor.page("/daily/").select_one("#share")["data-copy"].splitlines()


def test_the_share_has_the_number_the_score_against_par_and_a_square_a_turn(visitor, clock):
    win_daily(visitor)
    assert visitor.page("/daily/").select("#habit[hx-get]")
    run_jobs("reviews")
    assert shared(visitor)[:3] == ["Daily Gin #31, 10 March 2027", "68 points. Par is 70.", "🟩"]
    clock.shift(timedelta(days=1))
    lose_daily(visitor)
    run_jobs("reviews")
    title, score, squares, *_ = shared(visitor)
    assert (title[:13], score) == ("Daily Gin #32", "Lost to the House. Par is 70.")
    assert squares[0] == "🟨"
    assert len(squares) == (len(visitor.table_state.cards.log) + 2) // 4


def test_the_result_has_the_spread_the_next_deal_and_one_thing_to_do(visitor):
    for player, todo in ((win_daily(visitor), "Puzzle"), (lose_daily(Visitor()), "Review")):
        run_jobs("reviews")
        page = player.page(player.table.select_one(".counted")["hx-get"])
        assert page.select(".bar.marked")
        assert int(page.select_one("[data-countdown]")["data-countdown"]) == pytest.approx(
            43200, 0.01
        )
        assert [words(each).split()[0] for each in page.select("#daily-result .primary")] == [todo]


def test_the_review_opens_at_once_and_is_the_same_however_the_unseen_cards_lie(visitor, clock):
    visitor.start("/daily/play/")
    visitor.move("draw stock", "discard 9C", "draw stock")
    visitor.move(f"discard {visitor.table_state.cards.log[-1].drawn}")
    hand = visitor.table_state.hand
    Hand.objects.update(finished_at=hand.dealt_at)  # so that the House's cards are never shown
    Hand.objects.get().moves.filter(number__gt=5).delete()

    def pages():
        Review.objects.all().delete()
        url = visitor.post(f"{hand.get_absolute_url()}review/").url
        run_jobs("reviews")
        texts = [visitor.get(url, {"move": step}).text for step in range(7)]
        assert "Better: knock" in texts[1]
        return [re.sub(r'value="\w{64}"', "", text) for text in texts], visitor.download()[
            "reviews.json"
        ]

    before = pages()
    mixed = unseen_by(0, Hand.objects.get().record()).shuffled(random.Random(1))
    Hand.objects.update(deck=" ".join(mixed.deck))
    assert pages() == before


def test_only_its_player_sees_it_and_next_day_it_is_the_whole_review(visitor, clock):
    url = win_daily(visitor).replay_url
    assert visitor.table.select("#ask-review")
    assert [each.get(f"{url}as-seen/").status_code for each in (visitor, Visitor())] == [200, 403]
    assert visitor.get(url).status_code == visitor.post(f"{url}share/").status_code == 403
    clock.shift(timedelta(days=1))
    assert visitor.get(f"{url}as-seen/", {"move": 1}).url == f"{url}?move=1"
