import pytest

from games.rules.match import FinalScore, Match
from games.rules.results import VOID, Outcome, Result
from games.rules.rulesets import ARCADE, CLASSIC, GIN, OKLAHOMA


def won(seat, points):
    return Result(Outcome.KNOCK, seat, points)


def test_a_match_runs_until_a_total_reaches_the_target():
    match = Match(ARCADE).after(won(1, 60)).after(won(0, 99)).after(won(1, 39))
    assert (match.scores, match.winner) == ((99, 99), None)
    assert match.after(won(1, 1)).winner == 1


def test_classic_can_run_to_500():
    match = Match(CLASSIC, players=3, target=500).after(won(2, 499))
    assert match.winner is None
    assert match.after(won(2, 1)).winner == 2


def test_the_lead_moves_on_after_a_scored_hand_and_stays_after_a_void_one():
    results = (won(2, 5), VOID, won(2, 5), won(0, 5))
    leaders = [Match(CLASSIC, players=3, results=results[:hands]).leader for hands in range(5)]
    assert leaders == [0, 1, 1, 2, 0]


@pytest.mark.parametrize("rules", [GIN, OKLAHOMA])
def test_the_final_sheet_adds_100_for_the_match_and_25_a_hand(rules):
    sheet = Match(rules, results=(won(0, 70), won(1, 90), VOID, won(0, 31))).final_scores()
    assert sheet == [FinalScore(101, 100, 50), FinalScore(90, 0, 25)]
    assert [score.total for score in sheet] == [251, 115]


def test_a_shutout_doubles_the_match_bonus():
    sheet = Match(GIN, results=(won(1, 70), won(1, 30))).final_scores()
    assert sheet == [FinalScore(0, 0, 0), FinalScore(100, 200, 50)]


def test_bonuses_do_not_count_toward_the_target():
    assert Match(GIN, results=(won(0, 20),) * 4).winner is None


@pytest.mark.parametrize("rules", [ARCADE, CLASSIC])
def test_arcade_and_classic_have_no_bonuses(rules):
    sheet = Match(rules, results=(won(1, 7), won(0, 120))).final_scores()
    assert [score.total for score in sheet] == [120, 7]
