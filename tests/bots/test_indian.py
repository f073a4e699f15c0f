"""The Indian bots' sense of distance, and their drops."""

import random

import pytest

from games.bots.indian.distance import Distance
from games.bots.roster import BOTS
from games.rules.cards import DECK, JOKER, cards, without
from games.rules.deals import shuffled
from games.rules.indian.counting import HandCounter
from games.rules.moves import Action
from games.rules.rulesets import INDIAN
from games.rules.seat_view import view_of
from tests.hands import stacked

HOPELESS = "KC KC TC TC QD QD 9D 9D JH JH 8H 8H 7S"
GOOD = "3C 4C 5C 7H 8H 9H 9S 9D 9C KS KD QC 2D"


def declaring_draws(hand, cut):
    return {card for card in (*DECK, JOKER) if HandCounter((*hand, card), cut).declarations()}


@pytest.mark.parametrize(
    ("hand", "outs"),
    [
        ("3C 4C 5C 6C 7H 8H 9H TH 9S 9D 9C KS KD", "KC KH JK AC AD AH AS"),
        ("3C 4C 5C 7H 8H 9H 9S 9D 9C KS KD KC 2D", "2C 6C 6H TH 9H KH JK AC AD AH AS"),
    ],
)
def test_one_card_from_declaring_the_outs_are_the_draws_that_declare(hand, outs):
    outlook = Distance(cards(hand), JOKER).of()
    assert outlook.distance == 1
    assert outlook.outs == set(cards(outs)) == declaring_draws(cards(hand), JOKER)


def test_a_joker_is_no_out_when_only_the_pure_sequence_is_lacking():
    outlook = Distance(cards("3C 4C 7H 8H JK 9S 9D 9C KS KD KC KH 6D"), "QD").of()
    assert outlook == (1, {"2C", "5C", "6H", "9H"}, False)


def test_in_play_every_out_of_a_hand_one_card_away_declares():
    rng, checked = random.Random(1), 0
    while checked < 40:
        state = INDIAN.deal(shuffled(INDIAN, 2, rng))
        while not state.result:
            move = BOTS["casual"].play(view_of(state, state.to_move))
            if move.action is Action.DISCARD:
                outlook = Distance(state.held, state.cut).of(move.cards[0])
                if outlook.distance == 1:
                    checked += 1
                    kept = without(state.held, move.cards)
                    assert outlook.outs <= declaring_draws(kept, state.cut)
            state = state.apply(move)


def first_move(bot, hand, *match):
    deck = stacked(hand, "AS 2S 3S 2C 2H 4D 4H 5D 5S 3H 6C 7D 8S", then="6D", decks=2)
    return str(BOTS[bot].play(view_of(INDIAN.deal((*deck, JOKER, JOKER)), 0, *match)))


@pytest.mark.parametrize("bot", ["club", "expert"])
def test_a_hopeless_deal_is_dropped_unless_that_loses_the_match(bot):
    assert first_move(bot, HOPELESS) == "drop"
    assert first_move(bot, HOPELESS, (-5, 5), 101, 1) != "drop"


@pytest.mark.parametrize("bot", ["club", "expert"])
def test_a_good_deal_is_dropped_only_to_win_the_match(bot):
    assert first_move(bot, GOOD, (15, -15), 101, 1) != "drop"
    assert first_move(bot, GOOD, (21, -21), 101, 1) == "drop"
