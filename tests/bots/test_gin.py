import random

import pytest

from games.bots.gin import casual, club, expert
from games.bots.gin.master import player as master
from games.bots.gin.master.judgement import reading_of
from games.bots.gin.opponent_model import model_opponent
from games.bots.gin.position import Terms, position_of
from games.bots.gin.shapes import arrange, melders
from games.bots.gin.stakes import worth_of
from games.bots.gin.weights import weights_for
from games.rules.cards import DECK, cards, from_mask, to_mask, total
from games.rules.gin.melds import deadwood
from games.rules.rulesets import ARCADE, GIN, OKLAHOMA
from games.rules.seat_view import view_of
from tests.hands import played, random_states, stacked
from tests.rules.secrecy import with_unseen_permuted

every_game = pytest.mark.parametrize("rules", [ARCADE, GIN, OKLAHOMA], ids=lambda rules: rules.id)
every_bot = pytest.mark.parametrize(
    "bot", [casual, club, expert, master], ids=["casual", "club", "expert", "master"]
)
THEIRS = "AS 2D 4C 6D 8S TC JH QC KH 7D"
NEARLY = "3H 4H 5H 9C 9D 9S TS JS QS KD"


def move_of(bot, state, scores=()):
    return str(bot.play(view_of(state, state.to_move, scores)))


def after_idle_turns(turns, then):
    """NEARLY has just drawn `then`, after both sides threw whatever they drew for some turns."""
    idle = [card for card in DECK if card not in cards(f"{NEARLY} {THEIRS} {then}")][: turns + 1]
    state = played(GIN.deal(stacked(NEARLY, THEIRS, then=" ".join([*idle, then]))), "pass", "pass")
    for card in idle[1:]:
        state = played(state, "draw stock", f"discard {card}")
    return played(state, "draw stock")


@every_game
def test_the_bots_solver_agrees_with_the_rules(rules):
    rng = random.Random(1)
    for _ in range(500):
        low = rng.randrange(9)
        held = rng.sample([card for n, card in enumerate(DECK) if 0 <= n % 13 - low < 5], 11)
        points, loose = arrange(to_mask(held), rules is ARCADE)
        assert points == deadwood(held, rules) == total(from_mask(loose))
        assert not deadwood(set(held) - set(from_mask(loose)), rules)


def test_runs_do_not_turn_the_corner_or_change_suit():
    assert from_mask(melders(to_mask(cards("QC KC AD 2D")))) == cards("JC 3D")


@every_game
def test_from_any_position_the_move_is_legal_and_blind_to_unseen_cards(rules):
    rng = random.Random(2)
    for _ in range(3):
        for state in list(random_states(rules, 2, rng))[:-1][:90]:
            disguised = with_unseen_permuted(state, state.to_move, rng)
            for bot in (club, expert, master, *[casual] * (rules is not ARCADE)):
                assert move_of(bot, state) in map(str, state.legal_moves())
                assert move_of(bot, state) == move_of(bot, disguised)


@every_bot
def test_it_takes_an_upcard_that_makes_gin_and_goes_gin(bot):
    state = GIN.deal(stacked(NEARLY, THEIRS, then="6H"))
    assert move_of(bot, state) == "draw discard"
    assert move_of(bot, played(state, "draw discard")) == "knock KD"


@pytest.mark.parametrize("bot", [casual, club], ids=["casual", "club"])
def test_casual_and_club_leave_even_an_ace_that_makes_no_meld(bot):
    assert move_of(bot, GIN.deal(stacked(NEARLY, THEIRS, then="AC"))) == "pass"


def test_casual_knocks_as_soon_as_it_may_and_the_others_are_patient():
    early, late = after_idle_turns(0, "8H"), after_idle_turns(16, "8H")
    assert move_of(casual, early) == move_of(casual, late) == move_of(club, early) == "knock KD"
    assert move_of(club, late) == move_of(expert, late) == "discard KD"


def test_the_expert_knocks_more_readily_when_a_few_points_win_the_match():
    states = [after_idle_turns(turns, card) for turns in (2, 4, 6, 8) for card in ("AH", "3S")]

    def knocks(scores):
        return sum(move_of(expert, state, scores).startswith("knock") for state in states)

    assert knocks((98, 0)) > knocks((0, 0))


def test_points_past_the_target_are_worth_nothing_more():
    terms = Terms(arcade=False, limit=10, multiplier=1, need=5, their_need=100)
    assert worth_of(60, terms) == worth_of(5, terms) > worth_of(4, terms) > 0


def test_the_expert_reads_a_card_taken_and_a_card_passed():
    def chance_of_the_8_of_hearts(*their_moves):
        deck = stacked(THEIRS, NEARLY, then="8D 5C")
        state = played(ARCADE.deal(deck), *their_moves)
        weights = weights_for(True)
        opponent = model_opponent(position_of(view_of(state, 1)), 0, weights.holds, weights.wants)
        return opponent.held[DECK.index("8H")]

    took = chance_of_the_8_of_hearts("draw discard", "discard KH")
    assert took > 2 * chance_of_the_8_of_hearts("draw stock", "discard KH")


def test_the_master_knows_a_turned_pile_and_so_the_other_hand():
    state = ARCADE.deal(stacked(THEIRS, NEARLY))
    while not state.turnovers:
        state = played(state, "draw stock")
        state = played(state, f"discard {state.log[-1].drawn}")
    position = position_of(view_of(state, state.to_move))
    opponent = reading_of(position, master.weights_for(True)).opponent
    certain = {card for card, chance in zip(DECK, opponent.held, strict=True) if chance}
    assert certain == set(state.hands[1 - state.to_move])
    assert {card for card in DECK if opponent.next_card[DECK.index(card)]} == set(state.stock[:6])
