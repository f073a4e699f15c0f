"""A variant of a family needs its definition and a place in the rosters, and nothing above."""

from dataclasses import replace

import pytest

from games.bots.roster import BOTS
from games.rules.rulesets import RULESETS, RUMMY500


@pytest.fixture
def sevens(monkeypatch):
    rules = replace(RUMMY500, id="sevens", name="Sevens")
    monkeypatch.setitem(RULESETS, rules.id, rules)
    monkeypatch.setitem(BOTS["casual"].strategies, rules.id, BOTS["casual"].strategies["rummy500"])


def test_it_is_offered_played_replayed_and_counted(visitor, sevens):
    assert visitor.page("/new/").select("[name=rules][value=sevens]")
    visitor.start("/new/", rules="sevens", players=3, cards=7, hands=1)
    visitor.play_out()
    assert visitor.text(".rail h1").startswith("Sevens")
    assert visitor.now.match.totals == list(visitor.now.cards.result.scores)
    assert "A hand of Sevens" in visitor.get(visitor.replay_url).text
    assert "Sevens" in visitor.get(visitor.player.get_absolute_url()).text
