"""What holds for the site as a whole."""

import logging

import pytest
from django.core.management import call_command

from rummysite.logs import DiscreetFormatter
from tests.visitors import soup


def test_no_migration_is_missing(db):
    call_command("makemigrations", check=True, dry_run=True)


@pytest.mark.parametrize("path", ["/", "/daily/", "/leaderboard/", "/accounts/login/", "/gone/"])
def test_pages_forbid_inline_script_and_have_none(visitor, path):
    answer = visitor.get(path)
    assert "default-src 'self'" in answer["Content-Security-Policy"]
    assert "unsafe" not in answer["Content-Security-Policy"]
    assert soup(answer).select(".masthead")
    assert not soup(answer).select("script:not([src])")


def test_a_fault_gets_a_page_in_the_sites_look_and_a_log_without_cards(
    visitor, monkeypatch, caplog
):
    def fail(table_state, *args):
        raise ValueError(table_state.hand.deck, table_state.hand.salt)

    visitor.start()
    monkeypatch.setattr("games.play.turns.move", fail)
    visitor.raise_request_exception = False
    with caplog.at_level(logging.ERROR):
        answer = visitor.post(f"{visitor.url}move/")
    assert (answer.status_code, soup(answer).h1.text) == (500, "We dropped the cards")
    logged, hand = DiscreetFormatter().format(caplog.records[0]), visitor.table_state.hand
    assert "in fail" in logged
    assert hand.salt not in logged
    assert hand.deck[:8] not in logged


def test_no_line_of_a_template_is_too_long_to_read(settings):
    files = [path for path in (settings.BASE_DIR / "templates").rglob("*") if path.is_file()]
    longest = {str(path): max(map(len, path.read_text().splitlines())) for path in files}
    assert [name for name, length in longest.items() if length > 160] == []


def test_typing_a_buttons_address_gets_a_page_in_the_sites_look(visitor):
    answer = visitor.get("/learn/")
    assert (answer.status_code, answer["Allow"]) == (405, "POST")
    assert soup(answer).h1.text == "Not that way"
