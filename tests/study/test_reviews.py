"""The match review, the profile's progress and the history."""

import json

import pytest
from procrastinate.contrib.django.models import ProcrastinateJob

from games.play.models import Review
from games.study.models import MatchReview
from games.study.presenters.history import PAGE_SIZE
from tests.jobs import run_jobs
from tests.study.conftest import blunder
from tests.visitors import QUICK_WIN, Visitor, friends, soup, words


def reviewed(visitor):
    url = visitor.look().select_one("#ask-match-review").parent["action"]
    assert soup(visitor.post(url, follow=True)).select("#progress")
    run_jobs("reviews")
    return visitor.page(url)


def numbers(elements):
    return [int(words(each).replace("−", "-").rstrip("%")) for each in elements]


def finish_match(visitor):
    visitor.play_out()
    while not visitor.table_state.match.ending:
        visitor.act("next")
        visitor.play_out()


def test_a_match_review_has_chances_costly_decisions_and_a_split_that_adds_up(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="gin", opponent="casual", hands=2)
    visitor.move("draw discard")
    visitor.move("discard 9C")  # It breaks a meld.
    assert visitor.post(f"/matches/{visitor.table_state.match.pk}/review/").status_code == 409
    finish_match(visitor)
    page, match = reviewed(visitor), visitor.table_state.match
    cards, play, gained = numbers(page.select("#split dd"))
    assert cards + play == gained == match.totals[0] - match.totals[1]
    chances = numbers(page.select("#hands td:last-child"))
    assert (len(chances), chances[-1]) == (match.hands.count(), 100 * (match.winner == 0))
    costliest = page.select("#costliest .judged")
    assert 1 <= len(costliest) <= 3
    losses = [
        each["loss"] for review in Review.objects.all() for each in review.findings["decisions"]
    ]
    assert f"{max(losses):.1f} points" in words(costliest[0])
    assert visitor.get(costliest[0].a["href"]).status_code == 200
    assert len(json.loads(visitor.download()["match-reviews.json"])[0]) == len(chances)


def test_it_is_written_once_and_puts_no_review_on_the_other_players_record(db, decks):
    decks.append(QUICK_WIN)
    host, guest = friends()
    host.move("draw stock", "knock")
    guest.look()
    guest.act("resign")
    page = reviewed(guest)
    assert page.select("#hands") and not page.select("#split")  # Arcade has no split.
    guest.post(f"/matches/{guest.table_state.match.pk}/review/")
    assert MatchReview.objects.get().done
    assert [each.seat for each in Review.objects.all()] == [1]
    assert Visitor().get(f"/matches/{guest.table_state.match.pk}/review/").status_code == 404


def test_a_pool_for_three_is_reviewed(visitor):
    visitor.start("/new/", rules="indian", players=3, deals="pool")
    while not visitor.table_state.match.ending:
        visitor.act("next") if visitor.phase == "over" else visitor.move("drop")
    assert numbers(reviewed(visitor).select("#hands td:last-child"))[-1] == 0


def test_a_match_with_a_secret_daily_in_it_waits(visitor):
    visitor.start("/daily/play/")
    finish_match(visitor)
    assert not visitor.table.select("#ask-match-review")
    assert visitor.post(f"/matches/{visitor.table_state.match.pk}/review/").status_code == 403


def test_a_match_review_that_was_set_aside_says_so_and_stops_asking(visitor):
    visitor.start()
    finish_match(visitor)
    path = visitor.post(f"/matches/{visitor.table_state.match.pk}/review/").url
    ProcrastinateJob.objects.update(status="failed")
    assert "reviewed" in visitor.get(path, {"tries": 1})["HX-Trigger"]
    page = visitor.page(path)
    assert "could not review this match" in words(page) and not page.select("#review-progress")


def test_the_profile_names_the_commonest_mistake_and_links_to_its_puzzles(visitor, decks):
    blunder(visitor, decks)
    review = Review.objects.get()
    review.findings["decisions"] = review.findings["decisions"][:2]
    review.save()
    page = visitor.page(visitor.player.get_absolute_url())
    assert words(page.select_one("#weakness")) == "When to knock"
    assert "theme=knock" in visitor.get(page.select_one("#practise")["href"]).url


def test_the_history_has_every_kind_of_match_and_can_be_filtered(visitor, decks):
    visitor.start("/daily/play/")
    visitor.play_out()
    visitor.start("/daily/play/")
    visitor.play_out()
    visitor.start("/new/", rules="classic")
    visitor.win(decks)

    def listed(**filters):
        return [
            words(row.small) for row in visitor.page("/history/", **filters).select("#history li")
        ]

    kinds = [each.split(" · ")[1] for each in listed()]
    assert kinds == ["Against the computer"] * 2 + ["Daily practice", "Daily Gin"]
    assert len(listed(rules="classic")) == len(listed(kind="daily")) == 1
    assert listed(result="won") == []
    assert listed(rules="bridge", page="x") == listed()
    links = visitor.page("/history/").select("#history .hands a")
    assert [visitor.get(link["href"]).status_code for link in links] == [200] * 3
    assert not Visitor().page("/history/").select("#history")


@pytest.mark.parametrize("matches", [2, PAGE_SIZE + 1])
def test_the_history_is_paged_in_few_queries(visitor, matches, django_assert_max_num_queries):
    for _ in range(matches):
        visitor.start()
    with django_assert_max_num_queries(11):
        page = visitor.page("/history/", rules="arcade")
    assert len(page.select("#history li")) == min(matches, PAGE_SIZE)
    assert [link["href"] for link in page.select("[rel=next]")] == ["?rules=arcade&page=2"] * (
        matches > PAGE_SIZE
    )


def test_a_waiting_page_asks_ever_less_often_and_is_told_when_the_review_is_ready(visitor, decks):
    url = visitor.win(decks).replay_url
    asker, pauses = soup(visitor.post(f"{url}review/", follow=True)), []
    for _ in range(12):
        progress = asker.select_one("#review-progress")
        pauses.append(int(progress["hx-trigger"].removeprefix("every ").removesuffix("ms")))
        asker = soup(visitor.get(progress["hx-get"]))
    assert (pauses[0], pauses[-1], pauses == sorted(pauses)) == (400, 8000, True)
    run_jobs("reviews")
    assert "reviewed" in visitor.get(progress["hx-get"])["HX-Trigger"]


@pytest.mark.parametrize(("loss", "is_written_again"), [(107.6, True), (12.0, False)])
def test_an_old_review_is_written_again_only_if_a_figure_is_impossible(
    visitor, decks, loss, is_written_again
):
    replay = blunder(visitor, decks)
    findings = Review.objects.get().findings
    old = {name: value for name, value in findings.items() if name != "edition"}
    old["decisions"] = [findings["decisions"][1] | {"loss": loss}]
    Review.objects.update(findings=old)
    assert bool(visitor.page(replay).select("#review.waiting")) == is_written_again
    run_jobs("reviews")
    assert Review.objects.get().findings == (findings if is_written_again else old)
