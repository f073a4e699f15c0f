"""Earlier releases' sites that were stopped with hands in play and pages open."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from bs4 import BeautifulSoup

from tests.harness.servers import Site, scratch_folder, wait_until

FIXTURES = Path(__file__).parent.parent / "fixtures" / "in-play"
PAGES = json.loads((FIXTURES / "1.0.0.json").read_text())
PAGES |= {f"2.0.0 {k}": v for k, v in json.loads((FIXTURES / "2.0.0.json").read_text()).items()}
CSRF = "a" * 32


@contextmanager
def upgraded(postgres, release):
    with scratch_folder() as folder:
        site = Site(folder / "site", DATABASE_URL=postgres.new_database(f"in_play_{release[0]}"))
        site.run("restore", FIXTURES / f"{release}.zip").check_returncode()
        # As if it had been stopped a moment ago.
        site.query("UPDATE django_session SET expire_date = now() + '1 day'")
        site.query("UPDATE play_match SET deadline = now() + '1 hour' WHERE deadline IS NOT NULL")
        site.query("UPDATE play_seat SET seen_at = now()")
        site.query("UPDATE play_table SET changed_at = now()")
        site.query("INSERT INTO daily_archive VALUES (1, now()) ON CONFLICT (id) DO NOTHING")
        with site:
            yield site
            assert site.complaints() == ""


@pytest.fixture(scope="module")
def site(postgres):
    with upgraded(postgres, "1.0.0") as site:
        yield site


def fetch(site, name, action="", **form):
    """As that page's browser would."""
    page = PAGES[name]
    cookies = f"sessionid={page['session']}; csrftoken={CSRF}"
    headers = {"Cookie": cookies, "X-CSRFToken": CSRF, "HX-Request": "true"}
    request = Request(site.url + page["url"] + action, urlencode(form).encode() or None, headers)
    with urlopen(request) as answer:
        return BeautifulSoup(answer.read(), "html.parser")


def held(table):
    return sorted(card["data-card"] for card in table.select("#hand [data-card]"))


def check_that_it_moves(site, name):
    page = PAGES[name]
    assert held(fetch(site, name)) == sorted(page["hand"])
    answer = fetch(site, name, "move/", move=page["move"], version=page["version"])
    assert held(answer) == sorted(set(page["hand"]) - {page["move"].split()[1]})


@pytest.mark.parametrize("name", ["solo", "daily", "live"])
def test_a_page_opened_before_it_still_posts_its_move(site, name):
    check_that_it_moves(site, name)


def test_the_second_releases_games_tournament_and_reviews_go_on(postgres):
    with upgraded(postgres, "2.0.0") as site:
        for name in ("2.0.0 solo", "2.0.0 swiss"):
            check_that_it_moves(site, name)
        with urlopen(site.url + PAGES["2.0.0 swiss"]["tournament"]) as answer:
            assert b'data-stage="playing"' in answer.read()
        done = "SELECT done FROM play_review UNION SELECT done FROM study_matchreview"
        wait_until(lambda: site.query(done) == [(True,)])
        assert site.run("verify").returncode == 0


@pytest.mark.parametrize(("name", "matches"), [("solo", 3), ("live", 2), ("daily", 1)])
def test_every_earlier_match_at_a_table_has_its_row(site, name, matches):
    slug = PAGES[name]["url"].split("/")[2]
    endings = site.query(
        "SELECT ending FROM play_match JOIN play_table t ON t.id = table_id"
        f" WHERE slug = '{slug}' ORDER BY play_match.id"
    )
    assert endings == [("played out",)] * (matches - 1) + [("",)]


def test_a_bots_win_in_a_seat_that_was_left_is_not_the_leavers(site):
    leaver = PAGES["left"]["leaver"]
    results = site.query(f"SELECT result FROM play_participant WHERE player_id = {leaver}")
    assert results == [("left",)]


def test_whoever_was_removed_is_still_removed(site):
    assert "The host has removed you" in fetch(site, "removed").text


def test_verify_is_clean(site):
    assert site.run("verify").returncode == 0


def test_each_table_has_a_secret_of_its_own(site):
    secrets = site.query("SELECT secret FROM play_table")
    assert len(set(secrets)) == len(secrets) > 1
