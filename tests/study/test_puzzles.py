"""Solving puzzles: the page, ratings, runs, the day's, and their part in a player's data."""

import json
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.puzzles.terms import TERMS
from games.rules.unseen import unseen_by
from games.study import choosing, supply
from games.study.models import Answer, Puzzle
from tests.racing import at_once
from tests.study.conftest import answer
from tests.visitors import Visitor, member, soup, words


def led_to(visitor, path="/puzzles/", **query):
    return Puzzle.objects.get(pk=visitor.get(path, query).url.split("/")[2])


def test_a_fresh_site_leads_a_stranger_to_a_puzzle_and_makes_no_guest(visitor):
    assert soup(visitor.get("/puzzles/", follow=True)).select("#answer #hand [data-card]")
    assert "player" not in visitor.session


@pytest.mark.parametrize("rules_id", TERMS)
def test_the_page_holds_no_answer_and_no_unseen_card(visitor, puzzles, rules_id):
    def page():
        return re.sub(r'value="\w{64}"', "", visitor.get(puzzle.get_absolute_url()).text)

    for puzzle in puzzles.filter(rules_id=rules_id)[:4]:
        before, record = page(), puzzle.content.record
        unseen = unseen_by(record.final_state().to_move, record)
        candidates = puzzle.line["candidates"][::-1]
        puzzle.line |= unseen.dealt_as(unseen.cards).as_json()
        puzzle.line |= {
            "candidates": candidates,
            "solution": candidates[0]["move"],
            "theme": "drop",
        }
        puzzle.theme = "drop"
        puzzle.save()
        assert page() == before


@pytest.mark.parametrize("rules_id", TERMS)
def test_after_the_answer_three_moves_and_ones_own_have_reasons_and_the_margins_are_folded(
    visitor, puzzles, rules_id
):
    for puzzle in puzzles.filter(rules_id=rules_id).order_by("theme").distinct("theme"):
        page = answer(visitor, puzzle, right=False)
        best, *others = rows = page.select("#candidates li")
        assert words(page.select_one("#headline")) == "Not the best"
        assert min(3, len(puzzle.content.candidates)) <= len(rows) <= 4
        assert len(page.select("details#margins li")) == len(puzzle.content.candidates) - 1
        assert words(best.b) == "best"
        assert all("±" not in words(row) and words(row.select("small")[-1]) for row in others)
        assert len(page.select("#candidates .badge")) == 1


def test_a_move_as_good_as_the_solution_is_right(visitor, puzzles):
    puzzle = next(each for each in puzzles if len(each.content.accepted) > 1)
    visitor.post(puzzle.get_absolute_url(), {"move": puzzle.content.accepted[1]})
    assert Answer.objects.get().correct


def test_an_answer_may_be_typed_as_people_type(visitor, puzzles):
    puzzle = next(each for each in puzzles if each.content.solution.startswith("discard T"))
    card = puzzle.content.solution[-2:].replace("T", "10").lower()
    visitor.post(puzzle.get_absolute_url(), {"play": "Discard", "card": f" {card} "})
    assert Answer.objects.get().correct


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({"play": "discard"}, "Choose a card"),
        ({"move": "draw stock"}, "already drawn"),
        ({"move": "<b>"}, "<b>"),
    ],
)
def test_a_move_that_cannot_be_made_is_explained_and_costs_nothing(visitor, puzzles, form, told):
    page = soup(visitor.post(puzzles.filter(theme="discard")[0].get_absolute_url(), form))
    assert told in words(page.select_one("#problem"))
    assert not Answer.objects.exists()


def test_ratings_and_the_run_move_with_each_first_answer(visitor, puzzles):
    first, second, third = puzzles[:3]
    for puzzle, right in ((first, True), (first, False), (second, True), (third, False)):
        answer(visitor, puzzle, right=right)
    assert [(each.run, each.change > 0) for each in Answer.objects.order_by("pk")] == [
        (1, True),
        (2, True),
        (0, False),
    ]
    assert puzzles.get(pk=first.pk).mu < first.mu
    assert puzzles.get(pk=third.pk).mu > third.mu
    page = visitor.page("/puzzles/themes/")
    assert "Right in a row 0 best 2 Solved 2 of 3" in words(page.select_one("#solver"))
    assert sum(int(words(row).split()[-1]) for row in page.select("#themes span")) == 3


def test_the_next_puzzle_fits_the_solver_and_is_never_one_answered(visitor, puzzles):
    for step, puzzle in enumerate(puzzles.filter(rules_id="gin")):
        puzzles.filter(pk=puzzle.pk).update(mu=1000 + 30 * step)
    met = []
    for _ in range(12):
        met.append(led_to(visitor, rules="gin"))
        answer(visitor, met[-1])
    assert len(set(met)) == 12
    assert met[-1].mu > met[0].mu + 100


def test_a_theme_is_found_in_whichever_game_has_it_until_none_is_left(visitor, puzzles):
    puzzles.filter(theme="drop").exclude(pk=puzzles.filter(theme="drop")[0].pk).delete()
    puzzle = led_to(visitor, theme=" Drop")
    assert (puzzle.rules_id, puzzle.theme) == ("indian", "drop")
    answer(visitor, puzzle)
    assert "No puzzle of that kind is left" in visitor.get("/puzzles/?theme=drop").text
    assert led_to(visitor, theme="nonsense", rules="bridge").rules_id == "indian"


def test_everyone_has_the_same_puzzle_of_the_day_and_tomorrow_another(visitor, clock):
    today = led_to(visitor, "/puzzles/today/")
    assert led_to(Visitor(), "/puzzles/today/") == today
    assert words(visitor.page(today.get_absolute_url()).h1) == "Puzzle of the day"
    clock.shift(timedelta(days=1))
    assert choosing.of_the_day() != today
    assert words(visitor.page(today.get_absolute_url()).h1) == "Find the best move"


def test_a_strangers_double_tap_is_one_guest_and_one_answer(transactional_db):
    puzzle, visitor = choosing.of_the_day(), Visitor()
    visitor.get(puzzle.get_absolute_url())
    tabs = visitor.other_tab(), visitor.other_tab()
    at_once(*(lambda tab=tab: answer(tab, puzzle) for tab in tabs))
    assert Answer.objects.get().run == 1


def test_answers_are_limited(visitor, puzzles, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"puzzles": "1/minute"}
    answer(visitor, puzzles[0])
    assert "too many answers" in words(answer(visitor, puzzles[1]))


@pytest.mark.django_db(transaction=True)
def test_a_guests_answers_join_the_account_and_the_earlier_of_two_stays(visitor, puzzles):
    nora = member("Nora")
    answer(nora, puzzles[0])
    answer(visitor, puzzles[0], right=False)
    answer(visitor, puzzles[1])
    visitor.sign_in("Nora")
    saved = json.loads(nora.download()["puzzles.json"])
    assert [(each["correct"], each["run"]) for each in saved] == [(True, 1), (True, 2)]
    call_command("verify", stdout=StringIO())
    nora.player.delete()
    assert not Answer.objects.exists()


@pytest.mark.parametrize("damage", [{"mu": 2000}, {"run": 7}, {"move": "pass"}])
@pytest.mark.django_db(transaction=True)
def test_verify_finds_a_damaged_answer(visitor, puzzles, damage):
    answer(visitor, puzzles[0])
    Answer.objects.update(**damage)
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("verify", stdout=StringIO())


def test_housekeep_adds_a_puzzle_an_hour_from_a_process_of_low_priority(db, clock, monkeypatch):
    fresh, known, *_ = (supply.STARTER / "rummy500.jsonl").read_text().splitlines()
    real_run = supply.subprocess.run

    def seeded(command, **options):
        assert command[:3] == ["nice", "-n", "19"]
        return real_run([*command, "--rules=rummy500", "--seed=2026"], **options)

    monkeypatch.setattr(supply.subprocess, "run", seeded)
    supply.add_one_if_due()
    supply.add([known])
    supply.add_one_if_due()
    assert Puzzle.objects.count() == 1
    clock.shift(timedelta(minutes=61))
    supply.add_one_if_due()
    assert Puzzle.objects.latest("pk").line == json.loads(fresh)


def test_a_puzzle_page_takes_few_queries(visitor, puzzles, django_assert_max_num_queries):
    answer(visitor, puzzles[0])
    url = puzzles[1].get_absolute_url()
    with django_assert_max_num_queries(12):
        visitor.get(url)
