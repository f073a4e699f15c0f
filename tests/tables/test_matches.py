"""From choosing a game to the last score sheet."""

import pytest

from games.play.models import Move
from leaderboard.models import Score
from tests.hands import TABLES, stacked
from tests.visitors import QUICK_LOSS, QUICK_WIN, Visitor, words

MELDED, LOOSE = "3H 4H 5H 9C 9D 9S TS JS QS KD", "AS 2D 4C 6D 8S TC JH QC KH 7D"
GIN_AT_ONCE = stacked(MELDED, LOOSE, then="6H 5S")


def totals(visitor):
    return [words(cell) for cell in visitor.table.select(".sheet tfoot b")]


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=lambda each: getattr(each, "id", each))
def test_a_hand_of_every_game_can_be_played_and_another_dealt(visitor, rules, players):
    visitor.start("/new/", rules=rules.id, players=players)
    assert len(visitor.table.select(".seat")) == players
    visitor.play_out()
    assert visitor.table.select_one("#record")
    visitor.act("next")
    assert visitor.table_state.hand.number == 2


def test_the_lead_passes_the_match_ends_at_100_and_play_again_starts_afresh(visitor, decks):
    visitor.win(decks)
    decks.append(QUICK_LOSS)  # the House leads, so the good cards are the player's
    visitor.act("next")
    assert visitor.table_state.hand.leader == 1
    visitor.move("draw stock", "knock")
    assert visitor.text(".verdict") == "You win the match"
    assert visitor.board(board="matches") == [("1", visitor.player.name, 1)]
    visitor.act("next")
    assert (visitor.table_state.hand.leader, visitor.table_state.hand.scores) == (0, [0, 0])


def test_a_hand_that_the_house_wins_writes_no_score(visitor, decks):
    decks.append(QUICK_LOSS)
    visitor.start()
    visitor.move("draw stock", "discard KD")
    assert visitor.text("#status h2").startswith("The House knocks")
    assert not Score.objects.exists()


def test_gins_bonuses_join_the_total_only_when_the_match_is_over(visitor, decks):
    decks.append(GIN_AT_ONCE)
    visitor.start("/new/", rules="gin")
    visitor.move("draw discard", "knock KD")
    assert totals(visitor) == ["93", "0"]
    decks.append(stacked(LOOSE, MELDED, then="2S 5S 6H"))  # the bot leads
    visitor.act("next")
    visitor.play_out()
    won = visitor.table_state.hand.points
    assert totals(visitor) == [str(93 + won + 200 + 2 * 25), "0"]
    labels = [words(row) for row in visitor.table.select(".sheet tbody th")]
    assert labels == ["Hand 1", "Hand 2", "Match bonus", "Hands won"]


def test_next_hand_pressed_twice_deals_once(visitor, decks):
    visitor.win(decks)
    seen = visitor.table.select_one("#table")["data-version"]
    for _ in range(2):
        visitor.act("next", version=seen)
    assert visitor.table_state.hand.number == 2


def test_home_offers_continue_until_the_table_is_left(visitor):
    visitor.start()
    assert visitor.page("/").select(f'a[href="{visitor.url}"]')
    visitor.post(f"{visitor.url}leave/")
    assert not visitor.page("/").select(f'a[href="{visitor.url}"]')
    assert visitor.act("move", move="draw stock").h2.text == "This table has closed"


def test_a_guests_session_lasts_a_year_from_the_last_visit(db, clock):
    visitor = Visitor()
    visitor.start()
    for _ in range(2):
        clock.shift(364 * 24 * 3600)
        assert visitor.get(visitor.url).status_code == 200
    clock.shift(367 * 24 * 3600)
    assert visitor.get(visitor.url).status_code == 404


def test_new_table_remembers_the_choice(visitor):
    visitor.start("/new/", rules="classic", players=3, target=500, opponent="club")
    ticked = {each["name"]: each["value"] for each in visitor.page("/new/").select("[checked]")}
    wanted = {"rules": "classic", "players": "3", "target": "500", "opponent": "club"}
    assert ticked.items() >= wanted.items()


def test_a_link_to_a_game_ticks_an_opponent_that_plays_it(visitor):
    ticked = visitor.page("/new/", rules="classic").select_one("[name=opponent][checked]")
    assert ticked["value"] == "casual"


def test_a_meld_can_be_taken_back_until_the_discard_and_leaves_no_trace(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start("/new/", rules="classic", players=2)
    visitor.move("draw stock", "meld 3H 4H 5H", "meld 9C 9D 9S")
    visitor.act("take-back")
    assert "9C" in visitor.hand
    visitor.move("discard 2C")
    visitor.act("take-back")
    assert "Only this turn's" in visitor.refusal
    stood = Move.objects.order_by("number").values_list("notation", flat=True)[:3]
    assert list(stood) == ["draw stock", "meld 3H 4H 5H", "discard 2C"]


def test_a_draw_cannot_be_taken_back(visitor):
    visitor.start("/new/", rules="classic", players=2)
    visitor.move("draw stock")
    visitor.act("take-back")
    assert (visitor.phase, Move.objects.count()) == ("discard", 1)


def test_too_many_new_tables_or_guests_are_refused(visitor, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"tables": "1/hour", "guests": "2/hour"}
    visitor.start()
    assert "too many new tables" in visitor.post("/play/").text
    Visitor().start()
    assert Visitor().post("/play/").status_code == 429
    assert Visitor(REMOTE_ADDR="127.0.0.2").post("/play/").status_code == 302


def test_a_classroom_behind_one_address_can_all_play(db):
    assert {Visitor().post("/play/").status_code for _ in range(60)} == {302}
