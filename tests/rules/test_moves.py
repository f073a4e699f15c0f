import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from games.rules import moves
from games.rules.errors import Malformed
from games.rules.moves import MAX_MOVE_LENGTH, parse_move
from tests.rules.fuzzing import repeatable


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("draw stock", moves.DRAW_STOCK),
        ("  DRAW \t Discard\r\n", moves.DRAW_DISCARD),
        ("discard ks", moves.discard("KS")),
        ("discard 10H", moves.discard("TH")),
        ("discard Q♥", moves.discard("QH")),
        ("Knock", moves.KNOCK),
        ("knock 10c", moves.knock("TC")),
        ("pass", moves.PASS),
        ("meld 3c, 4c,5C", moves.meld(("3C", "4C", "5C"))),
        ("layoff 6C 1", moves.layoff("6C", 1)),
        ("lay off 10d 12", moves.layoff("TD", 12)),
        ("meld 8h jk = 10h 9H", moves.meld(("8H", "JK=TH", "9H"))),
        ("layoff 6c jk=7♣ 1", moves.Move(moves.Action.LAYOFF, ("6C", "JK=7C"), 1)),
        ("Draw discard 3", moves.draw_deep(3)),
        ("draw discard 1", moves.DRAW_DISCARD),
        ("DROP", moves.DROP),
        ("declare jk", moves.declare("JK")),
    ],
)
def test_moves_are_read_as_people_write_them(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "No move was given"),
        ("draw", "Say where to draw from"),
        ("discard", "Choose one card"),
        ("discard KS KH", "Choose one card"),
        ("discard 1H", "'1h' is not a card"),
        ("knock KS KH", "one card at most"),
        ("meld", "Choose the cards"),
        ("layoff 6C", "the number of a meld"),
        ("layoff 6C -1", "the number of a meld"),
        ("layoff 6C ²", "the number of a meld"),
        ("meld 3C 4C=5C 6C", "not a joker and the card"),
        ("meld 3C 4C JK=JK", "not a joker and the card"),
        ("discard JK=4C", "is not a card"),
        ("declare", "Choose one card"),
        ("fold", "'fold' is not a move"),
        ("pass" + " " * MAX_MOVE_LENGTH, "at most 200 characters"),
    ],
)
def test_a_malformed_move_is_told_what_is_wrong(text, reason):
    with pytest.raises(Malformed, match=reason):
        parse_move(text)


VERBS = st.sampled_from(["draw", "discard", "knock", "pass", "meld", "layoff", "lay off"])
WORDS = st.sampled_from(
    ["stock", "discard", "KS", "jk=4c", "JK", "10h", "A♠", "1", "٣", "0"]
) | st.text(max_size=3)


@repeatable
@given(st.text() | st.builds(lambda verb, rest: " ".join([verb, *rest]), VERBS, st.lists(WORDS)))
@example("layoff KS " + "9" * 5000)
def test_any_text_is_malformed_or_a_move_that_reads_back_the_same(text):
    try:
        move = parse_move(text)
    except Malformed as error:
        assert str(error).endswith(".")
    else:
        assert parse_move(str(move)) == move
