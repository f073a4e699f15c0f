"""The solo boards in games where others than a hand's winner score."""

import pytest

from games.play.hands import plain_move
from games.rules.moves import parse_move
from games.rules.results import Outcome, Result
from games.rules.rummy500 import state as rummy500
from leaderboard import standings
from leaderboard.audit import fault_in
from leaderboard.models import Score
from tests.hands import stacked
from tests.leaderboard.moderating import SCORES, found, rule
from tests.leaderboard.rated import verified
from tests.ratings.pairs import take_a_turn
from tests.visitors import member, words

pytestmark = pytest.mark.usefixtures("db", "clock")
NEARLY = "3H 4H 5H 9S JS QC QD QH 6C 6D 6H 6S KD"
POOR = "AS 3D 4C 5S 7C 8D 9H 8H TD JH KH KS KS"


@pytest.fixture
def ada():
    return member("Ada")


@pytest.fixture
def hand_of_500(ada, monkeypatch):
    """Plays one turn, after which the rules give this result."""

    def play(result):
        monkeypatch.setattr(rummy500, "MAX_TURNS", 1)
        monkeypatch.setattr(rummy500.Rummy500State, "_scored", lambda self, _: self._ended(result))
        ada.start("/new/", rules="rummy500", players=2)
        take_a_turn(ada)

    return play


def values(visitor, rules):
    return [
        [value for *_, value in visitor.board(board=kind, rules=rules, players=2)]
        for kind in ("hand", "matches")
    ]


@pytest.mark.parametrize("points", [0, -5])
def test_going_out_for_nothing_is_no_score(ada, hand_of_500, points):
    hand_of_500(Result(Outcome.OUT, 0, points, (points, 20)))
    assert (ada.phase, ada.table.select("#place"), Score.objects.count()) == ("over", [], 0)
    assert verified()


@pytest.mark.parametrize(
    "result", [Result(Outcome.STOCK, None, 0, (510, 20)), Result(Outcome.OUT, 1, 20, (510, 20))]
)
def test_a_match_won_in_a_hand_that_was_not_counts_only_as_a_match(ada, hand_of_500, result):
    hand_of_500(result)
    assert (values(ada, "rummy500"), verified()) == ([[], [1]], True)
    standings.rebuild(ada.player)
    assert values(ada, "rummy500") == [[], [1]]
    assert "Best hands" not in words(ada.page(ada.player.get_absolute_url()))
    assert fault_in(ada.table_state.hand, None) == "a ranked win has no score."


def test_a_hand_won_in_a_match_lost_counts_only_as_a_hand(ada, hand_of_500):
    hand_of_500(Result(Outcome.OUT, 0, 30, (30, 510)))
    assert (values(ada, "rummy500"), verified()) == ([[30], []], True)


def test_a_moderator_can_hide_such_a_match(staff, ada, hand_of_500):
    hand_of_500(Result(Outcome.STOCK, None, 0, (510, 20)))
    assert len(found(staff, SCORES)) == 1
    rule(staff, SCORES, "hide", Score.objects.get())
    assert values(ada, "rummy500") == [[], []]
    assert "Your match won on 10 March 2027 was hidden" in words(ada.page("/"))


def test_indian_deals_can_be_won_by_dropping_from_the_last(ada, decks):
    decks.append(stacked(NEARLY, POOR, then="7S 2S", last="2D", rules="indian"))
    ada.start("/new/", rules="indian", players=2, deals=2)
    ada.move("draw stock")
    ada.move(ada.table.select_one("#declare")["value"])
    ada.act("next")
    ada.move("drop")
    assert (values(ada, "indian"), verified()) == ([[40], [1]], True)


def test_a_pool_won_with_a_seat_sitting_out_counts_once(ada, monkeypatch):
    """Both bots drop from every hand, but the second seat draws first, and so pays double."""

    def bots_move(table_state):
        view = table_state.view(table_state.mover.number)
        dawdles = table_state.mover.number == 1 and view.to_move not in table_state.cards.has_drawn
        drop = parse_move("drop")
        return table_state.cards.apply(
            drop if drop in view.legal and not dawdles else plain_move(view)
        )

    monkeypatch.setattr("games.play.hands._after_bots_move", bots_move)
    ada.start("/new/", rules="indian", players=3, deals="pool")
    while not (table_state := ada.table_state).match.ending:
        take_a_turn(ada) if table_state.in_play else ada.act("next")
    assert table_state.hand.sitting_out == [1]
    assert ada.board(board="matches", rules="indian", players=3) == [("1", "Ada", 1)]
    assert verified()
