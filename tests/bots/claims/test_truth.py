"""Whatever the coach says must be so. `pytest -s` prints how much was checked."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import count, islice, permutations

from games.bots.claims import CLAIMS, claim_from_json
from games.bots.review import COACHES, hint, judge
from games.bots.roster import bots_for
from games.rules.deals import deal, shuffled
from games.rules.moves import Action
from games.rules.rulesets import RULESETS
from games.rules.state import MAX_TURNS
from games.rules.views import view_of
from tests.bots.claims.classic import LAYING, ClassicFacts
from tests.bots.claims.facts import CHECKERS
from tests.bots.claims.gin import GinFacts

POSITIONS = 2000
EXPERT_EVERY = 11  # the Expert is slow, so elsewhere the coach argues for moves picked at random
FACTS = {"gin": GinFacts, "classic": ClassicFacts}


def positions(rules, rng):
    """From hands of the weakest bot, which errs now and then, and often plays past a knock."""
    bot = bots_for(rules.id)[0]
    for number in count():
        players = rules.table_sizes[number % len(rules.table_sizes)]
        state = deal(rules, shuffled(rules, players, rng), players)
        patient = number % 2
        while not state.result and state.turns < 70:
            view = view_of(state, state.to_move)
            yield state, view
            if state.turns and rng.random() < 0.03:
                last_turn = replace(state, turns=MAX_TURNS - 1)
                yield last_turn, view_of(last_turn, state.to_move)
            move = rng.choice(view.legal) if rng.random() < 0.05 else bot.play(view)
            if patient and move.action is Action.KNOCK:
                discards = [each for each in view.legal if each.action is Action.DISCARD]
                move = min(discards, key=GinFacts(state, move, None).left)
            state = state.apply(move)


def pick(legal, rng):
    """Each kind of move is as likely as any other, so that rare kinds are met."""
    action, has_cards = rng.choice(sorted({(move.action, bool(move.cards)) for move in legal}))
    return rng.choice([m for m in legal if (m.action, bool(m.cards)) == (action, has_cards)])


def claims_for_any_move(state, view, rng):
    coach, facts = COACHES[state.rules.family], FACTS[state.rules.family]
    better = pick(view.legal, rng)
    yield coach.describe(view, better), facts(state, better, None)
    if rest := [move for move in view.legal if move != better]:
        other = pick(rest, rng)
        yield coach.compare(view, better, other), facts(state, better, other)
        yield coach.compare(view, other, better), facts(state, other, better)
    # Two ways to lay seldom differ in how far they lead, so many pairs are tried.
    for one, another in permutations([move for move in view.legal if move.action in LAYING][:4], 2):
        yield coach.compare(view, one, another), facts(state, one, another)


def claims_of_the_expert(state, view, rng):
    facts = FACTS[state.rules.family]
    worths = {option.move: option.worth for option in COACHES[state.rules.family].appraise(view)}
    best, *rest = worths
    yield hint(view).claim, facts(state, best, rest[0] if rest else None, worths)
    if rest:
        played = rng.choice([rest[0], pick(rest, rng)])
        yield judge(view, played).claim, facts(state, best, played, worths)


def test_every_claim_has_a_checker():
    assert set(CHECKERS) == set(CLAIMS)


def checked(rules):
    """How often each claim was made, and found true."""
    rng, met = random.Random(1), Counter()
    for number, (state, view) in enumerate(islice(positions(rules, rng), POSITIONS)):
        found = [each for each in claims_for_any_move(state, view, rng) if each[0]]
        if number % EXPERT_EVERY == 0 or len(view.legal) == 1:
            found += claims_of_the_expert(state, view, rng)
        for claim, facts in found:
            CHECKERS[claim.code](claim, facts)
            assert claim_from_json(json.loads(json.dumps(claim.as_json()))) == claim
            sentence = claim.sentence()
            assert re.fullmatch(r"[A-Z][\w ,.:;-]+\.", sentence)
            assert not re.search(r"meld \d|  | [,.;]|None|\b[2-9TJQKA][CDHS]\b", sentence)
            met[claim.code] += 1
    print(f"{rules.id}: {POSITIONS} positions, {met.total()} claims of {len(met)} kinds")
    return met


def test_every_claim_is_met_and_is_always_true():
    assert set(sum(map(checked, RULESETS.values()), Counter())) == set(CLAIMS)
