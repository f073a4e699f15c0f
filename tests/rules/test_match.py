import pytest

from games.rules.match import MatchState
from games.rules.results import VOID, FinalScore, Outcome, Result
from games.rules.rulesets import ARCADE, CLASSIC, GIN, INDIAN, OKLAHOMA, RUMMY500


def won(seat, points):
    return Result(Outcome.KNOCK, seat, points)


def test_a_match_runs_until_a_total_reaches_the_target():
    match = MatchState(ARCADE).after(won(1, 60)).after(won(0, 99)).after(won(1, 39))
    assert (match.scores, match.winners) == ((99, 99), ())
    assert match.after(won(1, 1)).winners == (1,)


def test_classic_can_run_to_500():
    match = MatchState(CLASSIC, players=3, target=500).after(won(2, 499))
    assert match.winners == ()
    assert match.after(won(2, 1)).winners == (2,)


def test_the_lead_moves_on_after_a_scored_hand_and_stays_after_a_void_one():
    results = (won(2, 5), VOID, won(2, 5), won(0, 5))
    leaders = [MatchState(CLASSIC, players=3, results=results[:hands]).leader for hands in range(5)]
    assert leaders == [0, 1, 1, 2, 0]


@pytest.mark.parametrize("rules", [GIN, OKLAHOMA])
def test_the_final_sheet_adds_100_for_the_match_and_25_a_hand(rules):
    sheet = MatchState(rules, results=(won(0, 70), won(1, 90), VOID, won(0, 31))).final_scores()
    assert sheet == [FinalScore(101, 100, 50), FinalScore(90, 0, 25)]
    assert [score.total for score in sheet] == [251, 115]


def test_a_shutout_doubles_the_match_bonus():
    sheet = MatchState(GIN, results=(won(1, 70), won(1, 30))).final_scores()
    assert sheet == [FinalScore(0, 0, 0), FinalScore(100, 200, 50)]


def test_bonuses_do_not_count_toward_the_target():
    assert MatchState(GIN, results=(won(0, 20),) * 4).winners == ()


@pytest.mark.parametrize("rules", [ARCADE, CLASSIC])
def test_arcade_and_classic_have_no_bonuses(rules):
    sheet = MatchState(rules, results=(won(1, 7), won(0, 120))).final_scores()
    assert [score.total for score in sheet] == [120, 7]


def scored(*scores):
    return Result(Outcome.DECLARED, scores.index(max(scores)), max(scores), scores)


def test_the_bonus_for_a_hand_can_be_20():
    match = MatchState(GIN.with_options({"hand_bonus": 20}), results=(won(0, 70), won(0, 31)))
    assert match.final_scores()[0].hand_bonus == 40


def test_a_fixed_number_of_hands_ignores_the_target_and_void_hands():
    match = MatchState(GIN.with_options({"hands": 2})).after(won(0, 120)).after(VOID)
    assert (match.winners, match.hands_left) == ((), 1)
    assert match.after(won(1, 119)).winners == (0,)


def test_rummy_500_goes_to_the_highest_total_and_level_leaders_play_on():
    match = MatchState(RUMMY500, 3, 500).after(scored(510, 510, -20))
    assert match.winners == ()
    assert match.after(Result(Outcome.STOCK, None, 0, (5, 30, 90))).winners == (1,)


def test_deals_end_after_so_many_hands_unless_the_leaders_are_level():
    match = MatchState(INDIAN).after(scored(20, -20))
    assert match.winners == ()
    assert match.after(scored(-19, 19)).winners == (0,)
    assert match.after(scored(-20, 20)).winners == ()


POOL = INDIAN.with_options({"deals": "pool"})


def test_pool_adds_up_payments_and_deals_a_player_out_at_101():
    match = MatchState(POOL, 3).after(scored(100, -80, -20))
    assert match.after(scored(22, -20, -2)).dealt_in == (0, 1, 2)
    match = match.after(scored(23, -21, -2))
    assert (match.scores, match.dealt_in, match.hand_scores) == ((0, 101, 22), (0, 2), (0, 22))
    assert (match.leader, match.hand_leader) == (2, 1)


def test_pool_maps_a_hand_back_to_the_match_and_the_last_one_in_wins():
    match = MatchState(POOL, 3, results=(scored(82, -80, -2), scored(82, -80, -2)))
    assert match.seated(scored(-80, 80)) == scored(-80, 0, 80)
    match = match.after_hand(scored(-80, 80))
    assert (match.winners, match.leader) == ((), 0)
    assert match.after_hand(scored(-2, 2)).leader == 2
    ended = match.after_hand(scored(-80, 80))
    assert (ended.winners, ended.places) == ((2,), (2, 3, 1))


def test_a_match_says_how_it_ends():
    games = (GIN, GIN.with_options({"hands": 3}), INDIAN, POOL)
    phrases = [rules.match_phrase(150) for rules in games]
    assert phrases == ["to 150", "3 hands", "2 deals", "Pool 101"]
