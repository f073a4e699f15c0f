import json
import random
from statistics import fmean

import pytest

from games.bots.claims import claim_from_json
from games.bots.gin import coach as gin_coach
from games.bots.review import hint, judge, review
from games.bots.roster import BOTS, bots_for
from games.rules.moves import parse_move
from games.rules.records import Record
from games.rules.rulesets import ARCADE, GIN, OKLAHOMA
from games.rules.seat_view import view_of
from tests.bots.reviewed_hands import at_random, reviewed
from tests.hands import TABLES, played, random_states, stacked

THEIRS = "AS 5D 4C 6D 8S TC JH QC 3S 7D"
MIDDLING = "3H 4H 5H 9C 9D 9S 2C 6S KD KH"


def judged(rules, mine, then, *moves):
    *before, move = moves
    state = played(rules.deal(stacked(mine, THEIRS, then=then)), *before)
    return judge(view_of(state, 0), parse_move(move))


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [(ARCADE, "blunder"), (GIN, "blunder"), (OKLAHOMA, "slip")],
    ids=["arcade", "gin", "oklahoma"],
)
def test_breaking_a_meld_is_marked_by_the_games_own_scale(rules, verdict):
    decision = judged(rules, MIDDLING, "7H", "draw discard", "discard 9C")
    assert decision.verdict == verdict
    assert decision.reason.startswith("Throwing the 9 of clubs breaks into a meld")


@pytest.mark.parametrize(
    ("rules", "better", "least"),
    [(GIN, "knock 2D", 7), (ARCADE, "knock", 3)],
    ids=["gin", "arcade"],
)
@pytest.mark.parametrize("thrown", ["2D", "3H"])
def test_passing_up_gin_or_an_arcade_knock_has_its_cost(rules, better, least, thrown):
    mine = "3H 4H 5H 9C 9D 9S TS JS QS 2D"
    decision = judged(rules, mine, "6H", "draw discard", f"discard {thrown}")
    assert (decision.loss > least, decision.better) == (True, better)


def test_leaving_an_upcard_that_melds_is_flagged():
    decision = judged(GIN, MIDDLING, "KC", "pass")
    assert (decision.verdict, decision.better) == ("blunder", "draw discard")
    assert decision.reason == "The king of clubs melds, and takes your deadwood from 28 to 2."


@pytest.mark.parametrize("card", ["KD", "QH"])
def test_near_equal_discards_are_not_flagged(card):
    mine = "3H 4H 5H 9C 9D 2C 2S 6S KD QH"
    assert judged(GIN, mine, "9S", "draw discard", f"discard {card}").verdict in ("best", "fine")


def test_the_reason_counts_the_live_draws():
    decision = judged(GIN, "3H 4H 5H 9C 9D 6C 7C 2S KD QH", "6H", "draw discard", "discard 9C")
    assert decision.reason.endswith(" keeps 8 helpful cards to draw; the 9 of clubs keeps 6.")


@pytest.mark.parametrize(
    ("rules", "players"), TABLES[:5], ids=lambda each: getattr(each, "id", each)
)
def test_a_hint_is_the_experts_move_and_any_move_can_be_judged(rules, players):
    rng = random.Random(3)
    for state in list(random_states(rules, players, rng))[:-1][:40]:
        view = view_of(state, state.to_move)
        advice = hint(view)
        assert (advice.move, advice.reason[-1]) == (
            bots_for(view.rules.id)[-1].play(view),
            ".",
        )
        assert judge(view, advice.move).verdict == "best"
        assert judge(view, rng.choice(view.legal)).loss >= 0


def test_a_review_charts_deadwood_and_tells_good_luck_from_bad():
    def reviewed_with(mine, then):
        moves = tuple(map(parse_move, ("draw stock", "discard KD")))
        return review(Record(ARCADE, 2, 0, stacked(mine, THEIRS, then=then), moves), 0)

    lucky = reviewed_with("3H 4H 5H 9C 9D 9S 2C KD QH KH", "7C KS")
    unlucky = reviewed_with("KD QH JC TS 9D 8C 7H 6S 5C KS", "7C AH")
    assert lucky.deadwood == [[32, 32], [46]]
    assert lucky.deal_luck > 80 > 20 > unlucky.deal_luck
    assert lucky.draw_luck > unlucky.draw_luck


def test_accuracy_ranks_players_as_the_arena_does():
    players = (at_random, *(BOTS[bot].play for bot in ("casual", "club", "master")))
    means = [fmean(reviewed(GIN, player, n).accuracy for n in range(10)) for player in players]
    assert means[0] < means[1] < means[2] < means[3] == 100


def test_a_spade_doubles_the_bonus_that_the_reason_names():
    mine = "3H 4H 5H 9C 9D 9H TS JS QS 2D"
    decision = judged(OKLAHOMA, mine, "KS", "draw discard", "knock 2D")
    assert decision.reason.startswith("That is gin: 50 points and twice their deadwood")


@pytest.mark.parametrize("card", ["3H", "6H", "TS"])
def test_gin_in_place_of_big_gin_loses_the_difference_in_bonus(card):
    mine = "3H 4H 5H 6H 9C 9D 9H TS JS QS"
    decision = judged(GIN, mine, "KS", "draw discard", f"knock {card}")
    assert (decision.better, decision.loss, decision.claim.code) == ("knock", 6, "gin.big_gin")


BLUNDERED = Record(
    GIN,
    2,
    0,
    stacked(MIDDLING, THEIRS, then="KC"),
    (parse_move("draw discard"), parse_move("discard 9C")),
)


def test_a_move_that_a_bot_made_is_neither_judged_nor_counted():
    whole, own = review(BLUNDERED, 0), review(BLUNDERED, 0, skip={1})
    assert own.decisions == whole.decisions[:1]
    assert whole.accuracy < own.accuracy == 100
    assert own.deadwood == whole.deadwood


def test_a_review_is_stored_without_words():
    found = review(BLUNDERED, 0)
    stored = json.loads(json.dumps(found.as_json()))
    assert stored["accuracy"] == found.accuracy
    assert list(stored["decisions"][1]) == [
        "index",
        "played",
        "better",
        "verdict",
        "loss",
        "chance",
        "repeats",
        "claim",
    ]
    assert claim_from_json(stored["decisions"][1]["claim"]).sentence() == found.decisions[1].reason


@pytest.mark.parametrize(("rules", "draws"), [(GIN, 4), (ARCADE, 0)], ids=["gin", "arcade"])
def test_a_draw_to_gin_in_arcade_must_meld_all_eleven_cards(rules, draws):
    deck = stacked("3H 4H 5H 9C 9D KS KD 2C AD KH", THEIRS, then="9S")
    view = view_of(played(rules.deal(deck), "draw discard"), 0)
    knock = next(move for move in view.legal if str(move).startswith("knock"))
    claim = gin_coach.compare(view, parse_move("discard 2C"), knock)
    assert getattr(claim, "draws", 0) == draws
