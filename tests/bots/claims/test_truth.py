"""Whatever the coach says must be so. `pytest -s` prints how much was checked."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import count, islice, permutations

from games.bots import stored_claims
from games.bots.claims import CLAIMS, claim_from_json
from games.bots.families import bot_family_of
from games.bots.review import hint, judge
from games.bots.roster import bots_for
from games.rules.deals import shuffled
from games.rules.melding.engine import LAYING
from games.rules.moves import DRAW_DISCARD, DRAW_STOCK, Action
from games.rules.rulesets import RULESETS
from games.rules.seat_view import view_of
from games.rules.state import MAX_TURNS
from tests.bots.claims.facts import CHECKERS
from tests.bots.claims.gin import GinFacts
from tests.bots.claims.indian import IndianFacts
from tests.bots.claims.melding import MeldingFacts
from tests.bots.claims.opening import OpeningFacts
from tests.bots.test_costs import MELDED, indian
from tests.hands import HOUSE_TABLES

MADE = {code for code, kind in CLAIMS.items() if kind.__module__ != stored_claims.__name__}
POSITIONS = 1000
HOUSE_POSITIONS = 200
EXPERT_EVERY = 11  # the Expert is slow, so elsewhere the coach argues for moves picked at random
FACTS = {"gin": GinFacts, "classic": MeldingFacts, "rummy500": MeldingFacts, "indian": IndianFacts}
FACTS |= {"canasta": OpeningFacts, "romme": OpeningFacts}


def positions(rules, rng):
    """From hands of the weakest bot, which errs now and then, and often plays past a knock."""
    bot = bots_for(rules.id)[0]
    for number in count():
        players = rules.table_sizes[number % len(rules.table_sizes)]
        state = rules.deal(shuffled(rules, players, rng), players)
        patient = number % 2
        while not state.result and state.turns < 70:
            # Some hands end a match of two deals, with one seat well ahead.
            match = ((30, -30), 101, 1) if rules.hands and players == 2 else ()
            view = view_of(state, state.to_move, *match)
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
    coach, facts = bot_family_of(state.rules).coach, FACTS[state.rules.family]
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
    worths = {
        option.move: option.worth for option in bot_family_of(state.rules).coach.appraise(view)
    }
    best, *rest = worths
    yield hint(view).claim, facts(state, best, rest[0] if rest else None, worths)
    if rest:
        played = rng.choice([rest[0], pick(rest, rng)])
        yield judge(view, played).claim, facts(state, best, played, worths)


def test_every_claim_has_a_checker():
    assert set(CHECKERS) == MADE


def ready_to_declare():
    """No bot leaves a turn with all its cards melded, so play never comes to this."""
    state = indian(MELDED, "KH")
    view = view_of(state, 0)
    claim = bot_family_of(state.rules).coach.compare(view, DRAW_STOCK, DRAW_DISCARD)
    CHECKERS[claim.code](claim, IndianFacts(state, DRAW_STOCK, DRAW_DISCARD))
    return Counter([claim.code])


def checked(rules, how_many):
    """How often each claim was made, and found true."""
    rng, met = random.Random(1), Counter()
    for number, (state, view) in enumerate(islice(positions(rules, rng), how_many)):
        found = [each for each in claims_for_any_move(state, view, rng) if each[0]]
        if number % EXPERT_EVERY == 0 or len(view.legal) == 1:
            found += claims_of_the_expert(state, view, rng)
        for claim, facts in found:
            CHECKERS[claim.code](claim, replace(facts, scores=view.scores))
            assert claim_from_json(json.loads(json.dumps(claim.as_json()))) == claim
            sentence = claim.sentence()
            assert re.fullmatch(r"[A-Z][\w ,.:;-]+\.", sentence)
            assert not re.search(r"meld \d|  | [,.;]|None|\b[2-9TJQKA][CDHS]\b", sentence)
            met[claim.code] += 1
    print(f"{rules.id} {rules.options}: {met.total()} claims of {len(met)} kinds")
    return met


def test_every_claim_is_met_and_is_always_true():
    usual = [checked(rules, POSITIONS) for rules in RULESETS.values()]
    housed = [checked(rules, HOUSE_POSITIONS) for rules, _ in HOUSE_TABLES]
    assert set(sum(usual + housed, ready_to_declare())) == MADE
