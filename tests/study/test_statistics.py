"""The statistics page, and the reader's record on "Is it fair?"."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.yardsticks import yardstick
from games.rules.rulesets import RULESETS
from games.study import statistics
from games.study.models import PlayerStatistics
from tests.jobs import run_jobs
from tests.visitors import QUICK_LOSS, QUICK_WIN, Visitor, friends, member, words


def figures(visitor, **query):
    rows = visitor.page("/statistics/", **query).select("#figures tbody tr")
    return {words(row.th): [words(cell) for cell in row.select("td")] for row in rows}


def test_a_stranger_is_offered_a_game_and_no_row_is_made(visitor):
    assert visitor.page("/statistics/").select(".empty form")
    assert visitor.page("/fair/").select("#counted form")
    assert not PlayerStatistics.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_hands_from_before_and_after_the_first_visit_count_once_each(visitor, decks):
    visitor.win(decks)
    assert figures(visitor)["Points gained a hand"][0] == "68.0"
    decks.append(QUICK_LOSS)
    visitor.start()
    visitor.play_out()
    found = figures(visitor)
    assert found == figures(visitor)
    own = {label: cells[0] for label, cells in found.items()}
    assert (own["Hands"], own["You knocked"], own["They knocked"]) == ("2", "50%", "50%")
    assert (own["Turn of your knock"], own["Deadwood at your knock"]) == ("1.0", "3.0")
    _, masters = yardstick("arcade", 2, "house")
    assert found["You knocked"][1] == f"{100 * masters['knocks'] / masters['hands']:.0f}%"
    call_command("verify", stdout=StringIO())
    PlayerStatistics.objects.update(counts={})
    with pytest.raises(CommandError):
        call_command("verify", stdout=StringIO())


def test_figures_are_by_opponent_and_by_week(db, decks, clock):
    decks.append(QUICK_WIN)
    host, _ = friends()
    host.move("draw stock", "knock")
    clock.shift(timedelta(weeks=1))
    host.win(decks).win(decks)
    hands = [figures(host, opponent=each)["Hands"][0] for each in ("", "people", "house", "nobody")]
    assert hands == ["3", "1", "2", "3"]
    chart = host.page("/statistics/", chart="knocks").select_one("#over-time svg")
    assert "You: 100 at 8 Mar; 100 at 15 Mar." in chart["aria-label"]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=lambda rules: rules.id)
def test_every_game_and_table_size_has_figures_beside_its_strongest_bots(visitor, rules):
    visitor.start("/new/", rules=rules.id, players=rules.table_sizes[-1])
    visitor.play_out()
    found = figures(visitor)
    assert len(found) >= 7
    assert all(yardstick(rules.id, size, "people")[1]["hands"] for size in rules.table_sizes)


def test_a_long_history_is_counted_by_a_job_and_then_never_read_again(
    visitor, decks, monkeypatch, django_assert_max_num_queries
):
    monkeypatch.setattr(statistics, "IN_A_REQUEST", 1)
    monkeypatch.setattr(statistics, "IN_A_BATCH", 2)
    for _ in range(3):
        visitor.win(decks)
    assert "Still to go: 3" in words(visitor.page("/fair/"))
    visitor.win(decks)
    run_jobs("reviews")
    with django_assert_max_num_queries(12) as asked:
        assert figures(visitor)["Hands"][0] == "4"
    assert not any("play_move" in each["sql"] for each in asked)


def test_a_guests_hands_join_the_accounts_figures(db, decks):
    account, guest = member("Nora").win(decks), Visitor().win(decks)
    assert figures(account)["Hands"][0] == figures(guest)["Hands"][0] == "1"
    guest.sign_in("Nora")
    assert figures(account)["Hands"][0] == "2"


def test_the_record_counts_shuffled_hands_only_and_is_linked_from_home_and_table(visitor, decks):
    visitor.start("/daily/play/")
    visitor.play_out()
    assert not visitor.page("/fair/").select("#fairness-verdict")
    visitor.win(decks)
    links = [
        page.select_one("#about-fairness")["href"] for page in (visitor.table, visitor.page("/"))
    ]
    assert links == ["/fair/", "/fair/"]
    page = visitor.page("/fair/")
    assert "1 shuffled hand." in words(page.select_one("#fairness-verdict"))
    assert words(page.select_one(".against-chance")).startswith("You 11 chance allows")
