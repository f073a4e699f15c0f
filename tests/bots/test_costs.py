"""A move's two costs, endings that can be counted, and a mistake that is repeated."""

import json
import random
from io import StringIO

import pytest
from django.core.management import call_command

from games.bots.costs import MISTAKES
from games.bots.review import hint, is_impossible, judge, review
from games.bots.roster import BOTS
from games.rules import moves
from games.rules.cards import JOKER
from games.rules.deals import shuffled
from games.rules.moves import Action, parse_move
from games.rules.records import Record
from games.rules.rulesets import CLASSIC, GIN, INDIAN, RUMMY500
from games.rules.seat_view import view_of
from tests.hands import played, stacked

THEIRS = "AS 2S 3S 2C 2H 4D 4H 5D 5S 3H 6C 7D 8S"
MELDED = "3C 4C 5C 6C 7H 8H 9H 9S 9D 9C KS KD KC"


def indian(hand, then):
    return INDIAN.deal((*stacked(hand, THEIRS, then=then, decks=2), JOKER, JOKER))


def by_casual(rules, seed, *match):
    deck = shuffled(rules, 2, random.Random(seed))
    state = rules.deal(deck)
    while not state.result:
        state = state.apply(BOTS["casual"].play(view_of(state, state.to_move)))
    return Record(rules, 2, 0, deck, tuple(event.move for event in state.log), *match)


def test_risking_a_poor_hand_when_a_drop_wins_the_match_is_one_mistake_that_costs_chances():
    found = review(by_casual(INDIAN, 2, (58, -58), 101, 1), 0).decisions
    [drop] = [each for each in found if each.better == "drop" and each.verdict in MISTAKES]
    assert (drop.index, drop.claim.code) == (0, "indian.drop_wins_match")
    assert drop.repeats and 0.03 < drop.chance < 0.6
    assert drop.loss < 20
    assert max(each.loss for each in found) <= 80


def test_with_a_lead_that_no_deal_can_undo_a_drop_is_no_better():
    view = view_of(indian("3C 4C 5C 7H 8H 9H 9S 9D 9C KS KD QC 2D", "6D"), 0, (81, -81), 101, 1)
    assert judge(view, moves.DRAW_STOCK).verdict not in MISTAKES


@pytest.mark.parametrize("match", [(), ((58, -58), 101, 1)])
@pytest.mark.parametrize("draw", [moves.DRAW_STOCK, moves.DRAW_DISCARD], ids=str)
def test_with_thirteen_cards_melded_both_draws_are_best(draw, match):
    assert judge(view_of(indian(MELDED, "KH"), 0, *match), draw).verdict == "best"


@pytest.mark.parametrize(
    "rules",
    [CLASSIC, CLASSIC.with_options({"last_discard": False}), RUMMY500.with_options({"cards": 10})],
    ids=["classic", "classic with no last discard", "rummy500"],
)
def test_a_hand_that_goes_out_whatever_it_draws_may_draw_from_the_stock(rules):
    deck = stacked("3C 4C 5C 6C 7H 8H 9H KS KD KC", "AS 2S 4D 4H 5D 5S 7D 8S JC QD", then="2C")
    view = view_of(rules.deal(deck + (JOKER, JOKER) * rules.jokers), 0)
    assert judge(view, moves.DRAW_STOCK).verdict not in MISTAKES


def test_the_same_move_costs_more_of_the_match_when_the_match_is_close():
    deck = stacked("3H 4H 5H 9C 9D 9S 2C 6S KD KH", "AS 5D 4C 6D 8S TC JH QC 3S 7D", then="7H")
    state, blunder = played(GIN.deal(deck), "draw discard"), parse_move("discard 9C")
    close, decided = (judge(view_of(state, 0, scores), blunder) for scores in ((70, 70), (99, 0)))
    assert close.chance > 2 * decided.chance > 0


def test_a_smaller_undercut_bonus_makes_the_coach_readier_to_knock():
    def knocks(rules):
        count = 0
        for seed in range(12):
            state = rules.deal(shuffled(rules, 2, random.Random(seed)))
            while not state.result:
                view = view_of(state, state.to_move)
                if any(move.action is Action.KNOCK for move in view.legal):
                    count += hint(view).move.action is Action.KNOCK
                state = state.apply(BOTS["club"].play(view))
        return count

    assert knocks(GIN.with_options({"undercut_bonus": 10, "gin_bonus": 20})) > knocks(GIN)


def test_only_an_old_review_with_a_cost_beyond_any_deal_is_impossible():
    record = by_casual(INDIAN, 0)

    def stored(loss, **more):
        return {"decisions": [{"index": 0, "verdict": "blunder", "loss": loss}], **more}

    assert is_impossible(stored(107.6), record)
    assert not is_impossible(stored(12), record)
    assert not is_impossible(review(record, 0).as_json(), record)


def test_the_command_reviews_each_finished_record_and_names_the_faults(tmp_path):
    whole = by_casual(RUMMY500, 1).as_json()
    lines = [json.dumps(whole), "", json.dumps(whole | {"moves": []}), "nonsense"]
    (path := tmp_path / "hands.jsonl").write_text("\r\n".join(lines))
    with pytest.raises(SystemExit):
        call_command("review", "--seat", 1, path, stdout=(printed := StringIO()))
    found, unfinished, nonsense = map(json.loads, printed.getvalue().splitlines())
    assert {each["verdict"] for each in found["decisions"]} & set(MISTAKES)
    for each in found["decisions"]:
        assert each["played"] == whole["moves"][each["index"]]
        assert each["claim"] is None or set(each["claim"]) == {"code", "values"}
    assert "unfinished" in unfinished["reason"]
    assert nonsense["outcome"] == "invalid"
