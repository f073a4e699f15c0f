import random

import pytest

from games.bots.classic import coach, expert
from games.bots.review import judge
from games.rules.cards import cards
from games.rules.moves import parse_move
from games.rules.rulesets import CLASSIC
from games.rules.seat_view import view_of
from tests.hands import random_states
from tests.rules.classic_positions import after_drawing, before_drawing


def judged(state, played):
    """The points that the move gives up, and why."""
    view, move = view_of(state, 0), parse_move(played)
    options = coach.appraise(view, move)
    (worth,) = (option.worth for option in options if option.move == move)
    return options[0].worth - worth, judge(view, move).reason


@pytest.mark.parametrize("players", CLASSIC.table_sizes)
def test_every_legal_move_is_ranked(players):
    rng = random.Random(players)
    for state in list(random_states(CLASSIC, players, rng))[:-1:5]:
        view = view_of(state, state.to_move)
        options = coach.appraise(view)
        assert sorted(str(option.move) for option in options) == list(map(str, view.legal))
        assert options == sorted(options, key=lambda option: -option.worth)
        assert options[0].move == expert.play(view)


def test_breaking_a_meld_is_costly():
    loss, reason = judged(after_drawing("4C 5C 6C 9H 9D 2S KD QH"), "discard 5C")
    assert loss > 6
    assert "he 5 of clubs" in reason


def test_passing_up_going_out_is_costly():
    loss, reason = judged(after_drawing("4C 5C 6C 9H 9D 9S KD"), "discard KD")
    assert loss > 6
    assert reason.endswith("you can go out this turn, for Rummy and double points.")


def test_leaving_the_upcard_that_goes_out_is_costly():
    loss, reason = judged(before_drawing("4C 5C 9H 9D 9S KD", upcard="6C"), "draw stock")
    assert loss > 6
    assert reason == "Taking the 6 of clubs lets you go out this turn."


def test_near_equal_discards_cost_next_to_nothing():
    state = after_drawing("4C 5C 6C 7H 7D 8H 2S 2H 2C KS QH")
    assert max(judged(state, f"discard {card}")[0] for card in ("KS", "QH")) < 2


def test_a_meld_is_the_same_move_in_any_order():
    state = after_drawing("QC KC AC 9H 9D 2S 5D 7H")
    assert judged(state, "meld AC KC QC") == judged(state, "meld QC KC AC")


def test_the_reason_counts_the_live_draws():
    view = view_of(after_drawing("7C 8C 2H 2S KD"), 0)
    reason = coach.compare(view, parse_move("discard KD"), parse_move("discard 7C")).sentence()
    assert (
        reason
        == "Discarding the king of diamonds keeps 4 helpful cards to draw; the 7 of clubs keeps 2."
    )


def test_a_hand_too_small_to_meld_has_only_lay_offs_for_live_draws():
    view = view_of(before_drawing("2H 2S", upcard="KD", table=["9C 9D 9H"]), 0)
    claim = coach.compare(view, parse_move("draw stock"), parse_move("draw discard"))
    assert claim.sentence().endswith("your hand has 1 helpful card to draw.")


def test_melds_are_stronger_than_pairs_and_pairs_than_odd_cards():
    hands = ["2C 5D 8H JS KC 4S 9D", "2C 2D 8H 9H KC KS 5D", "2C 2D 2H 8H 9H TH 5D"]
    view = view_of(before_drawing(hands[0], upcard="AD"), 0)
    odd, pairs, melds = (coach.strength(cards(hand), view) for hand in hands)
    assert odd < pairs < melds


def test_a_useful_draw_is_luckier_than_a_useless_one():
    view = view_of(before_drawing("2C 2D 8H 9H KC KS 5D", upcard="AD"), 0)
    assert coach.strength((*view.hand, "TH"), view) > coach.strength((*view.hand, "JD"), view)


def test_a_lay_off_says_what_it_takes_out_of_the_hand():
    view = view_of(after_drawing("JH 4C 9S 2D", table=["6C 6D 6S", "8H 9H TH"]), 0)
    assert "lays 10" in coach.describe(view, parse_move("layoff JH 2")).sentence()


def test_an_upcard_that_lays_off_after_another_card_is_not_called_unplayable():
    view = view_of(before_drawing("JH 4C 9S 2D", upcard="QH", table=["8H 9H TH"]), 0)
    assert coach.compare(view, parse_move("draw stock"), parse_move("draw discard")) is None
