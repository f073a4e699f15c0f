"""Rommé and Rami at the table."""

import pytest

from games.tournaments.models import Game
from tests.hands import stacked
from tests.tables.test_canasta import press, tap
from tests.tournaments.events import Event, let_time_pass
from tests.visitors import friends

OWN = "KC KD KH QC QD QH 7S 8S 9S JK 5D 5H 2C"
OTHER = "TC TD JK AC AD AS 3C 4C 5C 4S 6H 9D 2H"


@pytest.fixture
def two(db, decks):
    def deal(rules="romme", then="3D TH JS 6C", **terms):
        decks.append(stacked(OWN, OTHER, then=then, rules=rules))
        return friends(rules=rules, players=2, **terms)

    return deal


def test_rami_counts_toward_51_and_asks_for_a_clean_run(two):
    host, _ = two("rami")
    host.move("draw stock")
    press(host, "meld", "KC KD KH")
    press(host, "meld", "QC QD QH")
    assert host.text(".stakes") == "First meld 60 of 51 It needs a run with no joker"
    assert host.table.select("#lay[disabled]")
    press(host, "meld", "7S 8S 9S")
    assert "You have a run with no joker" in host.text(".stakes")
    tap(host, "#lay")
    assert len(host.table_state.cards.melds) == 3


def test_a_joker_that_could_stand_for_two_cards_is_asked_about(two):
    host, _ = two()
    host.move("draw stock")
    press(host, "meld", "KC KD KH")
    press(host, "meld", "8S 9S JK")
    ways = [each["value"] for each in host.table.select("#ways button")]
    assert ways == [f"meld KC KD KH + meld 8S 9S JK={card}" for card in ("7S", "TS")]
    tap(host, "#way-2")
    assert host.text("#progress") == "57 of 40"


def test_a_swap_and_the_jokers_new_place_are_one_move(two):
    host, guest = two()
    host.move("draw stock", "meld KC KD KH + meld QC QD QH", "discard 2C")
    guest.look()
    guest.move("draw stock", "meld TC TD JK=TH + meld AC AD AS", "discard 2H")
    host.look()
    host.move("draw stock")
    assert [each["id"] for each in host.table.select(".frees-joker")] == ["meld-3"]
    press(host, "layoff 3", "TH")
    assert host.texts("#ways button") == ["10 Take the joker", "10 Add it to the set"]
    tap(host, "#way-1")
    assert host.text(".prompt").startswith("Now lay the joker")
    press(host, "meld", "5D 5H JK")
    tap(host, "#lay")
    assert str(host.table_state.cards.log[-1].move) == "swap TH 3 + meld 5D 5H JK=5C"


def test_touching_a_discard_that_can_be_used_proposes_how(two):
    host, _ = two(then="5S")
    tap(host, "#discard")
    assert "5S" in host.table.select_one("#lay")["value"]
    host.move("draw stock")
    assert not host.table_state.mover.staged


def test_the_sheet_counts_payments_and_says_that_the_lowest_wins(visitor):
    visitor.start("/new/", rules="romme", players=3, hands=1)
    visitor.play_out()
    paid = [max(-score, 0) for score in visitor.table_state.cards.result.scores]
    assert visitor.texts(".sheet tfoot td") == [str(each) for each in paid]
    assert "The lowest total wins" in visitor.text(".sheet caption")
    assert visitor.table_state.match.winner == paid.index(0)


@pytest.mark.parametrize(("language", "games"), [("de", ["romme"]), ("fr", ["rami"]), ("es", [])])
def test_a_first_visit_offers_the_languages_own_game_beside_arcade(visitor, language, games):
    visitor.cookies["django_language"] = language
    forms = "#quick-play [name=rules], #local-play [name=rules]"
    assert [each["value"] for each in visitor.page("/").select(forms)] == ["arcade", *games]
    visitor.post("/game/", {"rules": "gin"})
    assert [each["value"] for each in visitor.page("/").select(forms)] == ["gin"]


@pytest.mark.parametrize("kind", ["swiss", "duplicate"])
def test_in_a_tournament_whoever_pays_loses_points(db, clock, kind):
    Event(4, rules="romme", format=kind).play_round()
    let_time_pass(clock, 8 * 24 * 60 * 60 if kind == "duplicate" else 1)
    for game in Game.objects.exclude(points=0):
        seat = game.match.participants.get(player=game.entry.player).number
        assert game.points == game.match.totals[1 - seat] - game.match.totals[seat] != 0
    assert Game.objects.exclude(points=0).exists()
