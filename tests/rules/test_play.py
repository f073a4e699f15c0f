"""What holds in every state of every game, checked on hands played at random."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from games.rules import moves
from games.rules.cards import DECK, faces
from games.rules.deals import shuffled
from games.rules.errors import IllegalMove
from games.rules.opening.engine import OpeningRules
from games.rules.records import Record, parse_record, referee
from games.rules.seat_view import view_of
from tests.hands import HOUSE_TABLES, TABLES, random_states, table_name
from tests.rules.secrecy import with_unseen_permuted

pytestmark = pytest.mark.parametrize(
    ("rules", "players"), TABLES + HOUSE_TABLES, ids=map(table_name, TABLES + HOUSE_TABLES)
)


@cache
def random_hands(rules, players):
    """Each deck, with every state that followed."""
    rng = random.Random(f"{rules.id}:{players}")
    decks = [shuffled(rules, players, rng) for _ in range(4)]
    return [(deck, list(random_states(rules, players, rng, deck))) for deck in decks]


def unfinished_states(rules, players, every=1):
    return [state for _, states in random_hands(rules, players) for state in states[:-1:every]]


def test_no_card_is_lost_or_doubled(rules, players):
    for _, states in random_hands(rules, players):
        for state in states:
            laid = (faces(meld.cards) for meld in getattr(state, "melds", ()))
            cut = (state.cut,) if hasattr(state, "cut") else ()
            cut += sum(getattr(state, "red_threes", ()), ())
            everywhere = sum((*state.hands, *laid), state.stock + state.pile + cut)
            assert sorted(everywhere) == sorted(rules.all_cards(players))


def test_there_is_a_legal_move_until_the_hand_ends(rules, players):
    for _, states in random_hands(rules, players):
        *playing, last = states
        assert all(state.legal_moves() for state in playing)
        assert last.legal_moves() == []
        with pytest.raises(IllegalMove, match="The hand is over"):
            last.apply(moves.DRAW_STOCK)


def test_a_move_applies_exactly_when_it_is_listed(rules, players):
    rng = random.Random(0)
    for state in unfinished_states(rules, players, every=11):
        legal = state.legal_moves()
        for move in legal:
            assert state.apply(move).log[-1].move == move
        some_cards = (*state.held, rng.choice(DECK))
        tried = [
            *(moves.DRAW_STOCK, moves.DRAW_DISCARD, moves.PASS, moves.KNOCK, moves.DROP),
            *map(moves.draw_deep, range(len(state.pile) + 2)),
            *(
                make(card)
                for make in (moves.discard, moves.knock, moves.declare)
                for card in some_cards
            ),
        ]
        if not isinstance(rules, OpeningRules):  # Those list each kind of laying, and not each way.
            tried += [moves.layoff(card, rng.randrange(4)) for card in some_cards]
            tried.append(moves.meld(tuple(rng.choices(some_cards, k=3))))
        listed = {replace(move, cards=tuple(sorted(move.cards))) for move in legal}
        for move in tried:
            if replace(move, cards=tuple(sorted(move.cards))) not in listed:
                with pytest.raises(IllegalMove, match=r"\.$"):
                    state.apply(move)


def test_a_record_replays_to_the_same_result(rules, players):
    for deck, states in random_hands(rules, players):
        last = states[-1]
        written = Record(rules, players, 0, deck, tuple(event.move for event in last.log))
        read = parse_record(json.dumps(written.as_json()))
        assert read.final_state() == last
        assert referee(read) == last.result.as_json()


def test_a_view_is_the_same_wherever_the_unseen_cards_lie(rules, players):
    rng = random.Random(0)
    for state in unfinished_states(rules, players, every=17):
        for seat in (None, *range(players)):
            permuted = with_unseen_permuted(state, seat, rng)
            assert permuted != state
            assert view_of(permuted, seat) == view_of(state, seat)
