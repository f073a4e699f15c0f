"""What a table of Rummy 500 shows and asks."""

import pytest

from tests.hands import stacked
from tests.visitors import friends, words

DECK = stacked(
    "3C 4C JK 9H 9D KS KD KH 5H 7D 8S JH AC",
    "AS 2D 4D 6D 8D TC JC QC 2H 2C 5S 7S 3H",
    then="9S TD 6H QD",
    rules="rummy500",
)


@pytest.fixture
def pair(db, decks):
    decks.append(DECK)
    return friends(rules="rummy500", players=2)


def after_a_round(pair):
    host, guest = pair
    host.move("draw stock", "discard TD")
    guest.look()
    guest.move("draw stock", "discard 7S")
    host.look()
    return host


def test_the_whole_pile_shows_and_only_what_can_be_laid_is_offered(pair):
    host = after_a_round(pair)
    assert [c["data-card"] for c in host.table.select("#fan [data-card]")] == ["9S", "TD", "7S"]
    offered = [button["value"] for button in host.table.select("button.buried")]
    assert offered == ["draw discard 3", "draw discard 2"]  # 9 9 9, and 9 10 with the joker
    assert not pair[1].look().select("button.buried")


def test_the_buried_card_must_be_laid_first_and_its_points_show(pair):
    host = after_a_round(pair)
    host.move("draw discard 3")
    assert host.text(".prompt") == "Now meld or lay off the 9 of spades."
    assert [c["data-card"] for c in host.table.select("#hand .owed")] == ["9S"]
    assert len(host.table.select("#hand .drawn")) == 3
    assert host.table.select_one("#throw").has_attr("disabled")
    host.act("move", play="meld", card=["9H", "9D", "9S"])
    assert words(pair[1].look().select_one("#seat-0 .figure")) == "+27 on table"
    assert "took 3 discards, down to the 9 of spades" in pair[1].text(".told")


def test_a_joker_with_one_meaning_is_laid_unasked(pair):
    host, _ = pair
    host.move("draw stock")
    host.act("move", play="meld", card=["KS", "KD", "JK"])
    assert (host.refusal, host.text(".told")) == ("", "You melded three kings with a joker.")


def test_a_joker_with_two_meanings_is_asked_about_with_or_without_a_script(pair):
    host, _ = pair
    host.move("draw stock")
    form = {"play": "meld", "card": ["3C", "4C", "JK"]}
    plain = host.post(f"{host.url}move/", form | {"version": host.version})
    for table in (host.page(plain.url), host.act("move", **form)):
        ways = [button["value"] for button in table.select("#ways button")]
        assert ways == ["meld JK=2C 3C 4C", "meld 3C 4C JK=5C"]
    host.move(ways[1])
    assert host.table.select_one("#melds .joker")["aria-label"] == "joker as the 5 of clubs"


def test_a_joker_that_makes_no_meld_is_not_asked_about(pair):
    host, _ = pair
    host.move("draw stock")
    host.act("move", play="meld", card=["3C", "KS", "JK"])
    assert host.refusal.startswith("A meld is three or four cards")
    assert not host.table.select("#ways")


def test_when_the_stock_runs_out_everyone_scores_even_less_than_nothing(pair):
    while (table_state := pair[0].table_state).in_play:
        mover = pair[table_state.mover.number]
        mover.look()
        mover.move("draw stock", f"discard {table_state.cards.stock[0]}")
    pair[0].look()
    assert pair[0].text("#status h2") == "The hand ends with nobody out"
    assert pair[0].texts(".sheet tfoot td") == ["−115", "−84"]


def test_a_buried_card_that_reaches_a_run_only_with_another_says_to_lay_both(db, decks):
    mine, theirs = (
        "AC 2C 3C 4C 9D KS KD 2H 5H 7D 8S JH QS",
        "AS 2D 4D 6D 8D TC JC QC 3H 9H 5S 7S TH",
    )
    decks.append(stacked(mine, theirs, then="5C TD 6H QD", rules="rummy500"))
    host, guest = friends(rules="rummy500", players=2)
    host.move("draw stock", "meld AC 2C 3C", "discard TD")
    guest.look()
    guest.move("draw stock", "discard 7S")
    host.look()
    host.move("draw discard 3")
    both = "Lay off the 5 of clubs together with the 4 of clubs"
    assert host.text(".prompt").startswith(both)
    for move in ("layoff 4C 1", "layoff 5C 1", "discard KS"):
        host.act("move", move=move)
        assert host.refusal.startswith(both)
    host.move("layoff 4C 5C 1")
