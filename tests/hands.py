"""Hands for tests: the worked cases, and decks stacked to order."""

import json
from pathlib import Path

from games.rules.cards import DECK, cards, without
from games.rules.deals import shuffled
from games.rules.moves import Action
from games.rules.rulesets import RULESETS

KEEN = (Action.KNOCK, Action.MELD, Action.LAYOFF, Action.DECLARE)
CASES = Path(__file__).parent / "cases"
TABLES = [(rules, players) for rules in RULESETS.values() for players in rules.table_sizes]


def with_house_rules(rules_id, **options):
    return RULESETS[rules_id].with_options(options)


# Between them these hold every unusual value of every house rule.
HOUSE_TABLES = [
    (with_house_rules("gin", gin_bonus=20, undercut_bonus=10, big_gin=False, knock_limit=5), 2),
    (with_house_rules("gin", undercut_bonus=20, knock_limit=0), 2),
    (with_house_rules("oklahoma", gin_bonus=20, undercut_bonus=10, spades_double=False), 2),
    (with_house_rules("oklahoma", undercut_bonus=20, big_gin=False), 2),
    (with_house_rules("classic", jokers=True, cards=7), 2),
    (with_house_rules("classic", ace_high=False, meld_first=True, rummy_doubles=False), 3),
    (with_house_rules("classic", jokers=True, last_discard=False, meld_first=True, cards=10), 5),
    (with_house_rules("rummy500", jokers=False, fives=True, top_must_meld=True, cards=7), 2),
    (with_house_rules("rummy500", last_discard=True, meld_first=True, cards=10), 5),
    (with_house_rules("canasta", canastas=1, draws=1, always_frozen=True), 2),
    (with_house_rules("canasta", canastas=2, draws=2, closed_canastas=True), 4),
    (with_house_rules("romme", first_meld=0), 2),
    (with_house_rules("romme", first_meld=30, free_discard=True), 3),
    (with_house_rules("rami", first_meld=30, free_discard=True), 2),
]


def table_name(table):
    rules, players = table
    return "-".join([rules.id, str(players), *rules.options])


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def stacked(*hands, then="", decks=1, rules=None, last=""):
    """A deck that deals these hands, the leader's first, and `then` the upcard and the stock."""
    dealt = [card for each in zip(*map(cards, hands), strict=True) for card in each]
    front = (*dealt, *cards(then))
    every = RULESETS[rules].all_cards(len(hands)) if rules else DECK * decks
    return front + without(every, front + cards(last)) + cards(last)


def played(state, *moves):
    for move in moves:
        state = state.apply(state.rules.parse_move(move))
    return state


def random_states(rules, players, rng, deck=None):
    """Every state of a hand played at random, though keen to lay cards and loath to drop."""
    state = rules.deal(deck or shuffled(rules, players, rng), players)
    yield state
    while not state.result:
        legal = state.legal_moves()
        if rng.random() < 0.97:
            legal = [move for move in legal if move.action is not Action.DROP]
        keen = [move for move in legal if move.steps[-1].action in KEEN]
        state = state.apply(rng.choice(keen if keen and rng.random() < 0.8 else legal))
        yield state
