"""What holds for every bot and coach in the newer games and under house rules."""

import random
from dataclasses import replace

import pytest

from games.bots.arena import play_match
from games.bots.canasta import playouts
from games.bots.review import hint, judge, review
from games.bots.roster import BOTS, bots_for
from games.rules.deals import shuffled
from games.rules.records import Record
from games.rules.rulesets import CANASTA, CLASSIC, GIN, INDIAN, RAMI, ROMME, RUMMY500
from games.rules.seat_view import view_of
from tests.hands import HOUSE_TABLES, played, random_states, stacked, table_name
from tests.rules.secrecy import with_unseen_permuted

TABLES = [(RUMMY500, 2), (RUMMY500, 6), (INDIAN, 2), (INDIAN, 4), *HOUSE_TABLES]
TABLES += [(CANASTA, 2), (CANASTA, 4), (ROMME, 2), (ROMME, 6), (RAMI, 3)]
every_table = pytest.mark.parametrize(("rules", "players"), TABLES, ids=map(table_name, TABLES))


@every_table
def test_a_bot_can_take_over_anywhere_and_sees_only_its_view(rules, players):
    rng = random.Random(3)
    for state in list(random_states(rules, players, rng))[:-1][:120:7]:
        view = view_of(state, state.to_move)
        blind = view_of(with_unseen_permuted(state, state.to_move, rng), state.to_move)
        for bot in bots_for(rules.id):
            assert state.apply(bot.play(view)).log[-1].move == bot.play(blind)
        assert hint(view).move == bots_for(rules.id)[-1].play(view)


@every_table
def test_the_review_finds_no_fault_with_the_strongest_bot(rules, players):
    deck = shuffled(rules, players, random.Random(4))
    state = rules.deal(deck, players)
    while not state.result:
        bot = bots_for(rules.id)[0 if state.to_move else -1]
        state = state.apply(bot.play(view_of(state, state.to_move)))
    found = review(Record(rules, players, 0, deck, tuple(event.move for event in state.log)), 0)
    assert {decision.verdict for decision in found.decisions} == {"best"}
    assert 0 <= found.deal_luck <= 100 and 0 <= found.draw_luck <= 100


@pytest.mark.parametrize(
    "rules", [CLASSIC.with_options({"cards": 7}), RUMMY500.with_options({"cards": 7})]
)
def test_a_legal_move_that_is_not_listed_is_judged_too(rules):
    deck = stacked("3S 4S 5S 6S 7S KD 9H", "2D 4D 6D 8D TD QD 2H", then="KC QH")
    state = rules.deal(deck + ("JK", "JK") * rules.jokers)
    state = played(state, "draw stock", "meld 3S 4S 5S")
    move = played(state, "layoff 7S 6S 1").log[-1].move
    assert move not in state.legal_moves()
    assert judge(view_of(state, 0), move).verdict == "best"


@pytest.mark.parametrize("bot", ["casual", "club", "expert"])
def test_a_classic_bot_takes_a_joker_and_goes_out_with_it(bot):
    rules = CLASSIC.with_options({"jokers": True, "cards": 7})
    deck = stacked("3S 4S 5S 6S 9H 9D KD", "2D 4D 6D 8D TD QD 2H")
    state = rules.deal((*deck[:14], "JK", *deck[14:], "JK"))
    while not state.result and not state.to_move:
        state = state.apply(BOTS[bot].play(view_of(state, 0)))
    assert state.result.winner == 0


@pytest.mark.parametrize(
    ("rules", "players", "fewest_hands"),
    [(INDIAN.with_options({"deals": "pool"}), 3, 2), (GIN.with_options({"hands": 3}), 2, 3)],
)
def test_the_arena_plays_pool_and_matches_of_a_fixed_length(rules, players, fewest_hands):
    bout = play_match(rules, [BOTS["club"].play] * players, rules.targets[0], 0, 0)
    assert bout.hands - bout.void >= fewest_hands and bout.winner in range(players)


@pytest.mark.parametrize("players", [2, 4])
def test_the_canasta_coachs_deals_hold_every_card_and_agree_with_the_view(players):
    for state in list(random_states(CANASTA, players, random.Random(5)))[:-1:5]:
        view = view_of(state, state.to_move)
        dealt = next(playouts.deals(view))
        assert replace(view_of(dealt, dealt.to_move), log=view.log, turns=view.turns) == view
        assert sorted(sum(dealt.hands, dealt.stock)) == sorted(sum(state.hands, state.stock))


@pytest.mark.parametrize(("scores", "goes_out"), [((4500, 0), True), ((0, 4990), False)])
def test_the_canasta_expert_goes_out_only_if_that_does_not_lose_the_match(scores, goes_out):
    own, other = (
        "KC KC KD KD KH KH KS QC QD QH QS JC JD JH JS",
        "4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S AC AD AH",
    )
    rules = CANASTA.with_options({"canastas": 1, "draws": 1})
    state = rules.deal(stacked(other, own, then="7C 9D 9S", rules="canasta"), 2, 1)
    state = played(state, "draw stock", "meld AC AD AH + meld 4C 4D 4H 4S", "meld 5C 5D 5H 5S")
    state = played(state, "meld 6C 6D 6H", "discard 9D", "draw stock")
    while not state.result and state.to_move == 0:
        state = state.apply(BOTS["expert"].play(view_of(state, 0, scores, 5000)))
    assert bool(state.result) == goes_out
