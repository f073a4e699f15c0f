"""Hands for tests: the worked cases, and decks stacked to order."""

import json
from pathlib import Path

from games.rules.cards import DECK, cards, without
from games.rules.deals import deal, shuffled
from games.rules.moves import Action, parse_move
from games.rules.rulesets import RULESETS

CASES = Path(__file__).parent / "cases"
TABLES = [(rules, players) for rules in RULESETS.values() for players in rules.table_sizes]


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def stacked(*hands, then="", decks=1):
    """A deck that deals these hands, the leader's first, and `then` the upcard and the stock."""
    dealt = [card for each in zip(*map(cards, hands), strict=True) for card in each]
    front = (*dealt, *cards(then))
    return front + without(DECK * decks, front)


def played(state, *moves):
    for move in moves:
        state = state.apply(parse_move(move))
    return state


def random_states(rules, players, rng, deck=None):
    """Every state of a hand played at random, though keen to lay cards and to knock."""
    state = deal(rules, deck or shuffled(rules, players, rng), players)
    yield state
    while not state.result:
        legal = state.legal_moves()
        keen = [m for m in legal if m.action in (Action.KNOCK, Action.MELD, Action.LAYOFF)]
        state = state.apply(rng.choice(keen if keen and rng.random() < 0.8 else legal))
        yield state
