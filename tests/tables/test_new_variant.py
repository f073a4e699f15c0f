"""A new variant needs its definition and nothing above it."""

from dataclasses import replace

import pytest

from games.rules.rulesets import RULESETS, RUMMY500


@pytest.fixture(autouse=True)
def new_games(monkeypatch):
    sevens = replace(RUMMY500, id="sevens", name="Sevens")
    monkeypatch.setitem(RULESETS, sevens.id, sevens)


def test_it_is_offered_played_replayed_and_counted(visitor):
    assert visitor.page("/new/").select("[name=rules][value=sevens]")
    assert visitor.get("/new/games.css").text.count("display: none") == len(RULESETS)
    visitor.start("/new/", rules="sevens", players=3, cards=7, hands=1)
    visitor.play_out()
    assert visitor.text(".rail h1").startswith("Sevens")
    assert visitor.table_state.match.totals == list(visitor.table_state.cards.result.scores)
    assert "A hand of Sevens" in visitor.get(visitor.replay_url).text
    assert "Sevens" in visitor.get(visitor.player.get_absolute_url()).text
