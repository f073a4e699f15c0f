"""The one way to move, and all that it refuses."""

import gzip
from functools import partial

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from games.play.models import Hand, Move
from games.players.models import Player
from leaderboard.models import Score
from tests.racing import at_once
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS, SMALL_WIN, Visitor, bot_move, member, soup

SWAP = {"HX-Request": "true"}


@pytest.fixture
def player(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start()
    return visitor


def test_a_guest_is_made_at_the_first_deal_and_not_before(visitor):
    for path in ("/", "/daily/", "/leaderboard/", "/rules/", "/new/"):
        visitor.page(path)
    assert not Player.objects.exists()
    visitor.start()
    assert Player.objects.get().is_guest


def test_a_move_gets_the_table_alone_with_the_houses_answer(player):
    player.move("draw stock")
    assert (player.phase, player.text("#deadwood")) == ("discard", "3")
    assert not player.table.select("html")
    player.move("discard 2C")
    assert "The House drew from the stock and discarded the king of hearts" in player.text(
        "#status"
    )


def test_a_plain_form_is_redirected_to_the_table_with_any_refusal(player):
    form = {each["name"]: each["value"] for each in player.table.select("#moves [type=hidden]")}
    page = soup(player.post(f"{player.url}move/", form | {"move": "knock"}, follow=True))
    assert page.select_one(".refusal").text == "Draw a card first."
    assert player.post(f"{player.url}move/", form | {"move": "draw stock"}).url == player.url


def test_a_move_may_be_typed_loosely(player):
    player.move("  Draw   STOCK ", "discard 10s")
    assert "TS" not in player.hand


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("draw stock", "You have already drawn this turn."),
        ("discard 7C", "You can't discard the card you just took."),
        ("discard KH", "You don't hold the king of hearts."),
        ("discard ZZ", "is not a card"),
        ("meld 3H 4H 5H", "In gin, melds stay in your hand until someone knocks."),
        ("<b>shuffle</b>", "<b>shuffle</b>"),
        ("", "No move was given."),
        ("x" * 5000, "at most 200 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_move_changes_nothing_and_is_told_why(player, move, sentence):
    player.move("draw discard")
    before = player.hand
    player.act("move", move=move)
    assert sentence in player.refusal
    assert (player.hand, Move.objects.count()) == (before, 1)


@pytest.mark.parametrize("version", ["1", "", "99", "-1", "x"])
def test_a_stale_or_doubled_move_gets_the_current_table(player, version):
    player.move("draw stock", "discard 2C")
    player.act("move", move="draw stock", version=version)
    assert "moved on" in player.refusal
    assert (player.phase, Move.objects.count()) == ("draw", 4)


def test_of_two_simultaneous_knocks_one_counts(transactional_db, decks):
    decks.append(QUICK_WIN)
    player, second_tab = Visitor(), Visitor()
    player.start()
    player.move("draw stock")
    second_tab.cookies = player.cookies
    second_tab.look(player.url)
    at_once(*(partial(tab.act, "move", move="knock") for tab in (player, second_tab)))
    assert sorted(bool(tab.refusal) for tab in (player, second_tab)) == [False, True]
    assert (Score.objects.get().points, Move.objects.count()) == (QUICK_WIN_POINTS, 2)


def test_nobody_else_can_see_the_table_or_move_at_it(player):
    other = Visitor()
    other.start()
    for stranger in (other, Visitor()):
        assert stranger.get(player.url).status_code == 404
        form = {"move": "draw stock", "version": 1}
        assert stranger.post(f"{player.url}move/", form).status_code == 404
    assert not Move.objects.exists()


def test_a_move_needs_the_csrf_token(player):
    forger = Visitor(enforce_csrf_checks=True)
    forger.cookies = player.cookies
    response = forger.post(f"{player.url}move/", {"move": "draw stock", "version": 1})
    assert response.status_code == 403


def test_a_hand_and_its_score_are_saved_together_or_not_at_all(player, monkeypatch):
    def fail(*args):
        raise RuntimeError

    player.move("draw stock")
    monkeypatch.setattr("leaderboard.standings.enter", fail)
    with pytest.raises(RuntimeError):
        player.move("knock")
    assert (Hand.objects.get().finished_at, Score.objects.count()) == (None, 0)


def test_the_database_keeps_one_move_for_each_number(player):
    player.move("draw stock")
    with pytest.raises(IntegrityError):
        Move.objects.create(hand=Hand.objects.get(), number=0, notation="draw discard")


def test_a_members_moves_take_a_fixed_number_of_queries(db, decks):
    visitor = member("Nora").win(decks, SMALL_WIN)
    decks.append(QUICK_WIN)
    visitor.start()
    counts = []
    for move in ("draw stock", "discard AD", "draw stock", "discard 2C"):
        with CaptureQueriesContext(connection) as queries:
            visitor.move(move)
        counts.append(sum("SAVEPOINT" not in query["sql"] for query in queries))
    # The session, the user, two locks, the hand and the seats; then the moves and the table.
    assert counts == [8, 8, 8, 8]


def test_no_move_of_a_match_takes_more_than_twenty_queries(db):
    visitor = member("Nora")
    visitor.start()
    while not visitor.table.select(".verdict"):
        if visitor.phase == "over":
            visitor.act("next")
        move = bot_move(visitor.url)
        with CaptureQueriesContext(connection) as queries:
            visitor.move(move)
        assert sum("SAVEPOINT" not in query["sql"] for query in queries) <= 20
    assert Score.objects.exists()


def test_a_swap_is_under_5_kb_compressed(player):
    for version, move in ((1, "draw stock"), (2, "knock")):
        form, headers = {"move": move, "version": version}, SWAP | {"Accept-Encoding": "gzip"}
        body = player.post(f"{player.url}move/", form, headers=headers).content
        assert b"refusal" not in gzip.decompress(body)
        assert len(body) < 5000


def test_too_many_moves_are_refused_with_the_limit(player, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"moves": "1/minute"}
    player.move("draw stock")
    response = player.post(f"{player.url}move/", {"move": "knock", "version": 2}, headers=SWAP)
    assert response.status_code == 429
    assert "the limit is 1 per 1 minute" in response.text
