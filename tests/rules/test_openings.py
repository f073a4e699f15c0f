"""Canasta, Rommé and Rami: the short lists and the searches, against brute force."""

import json
import random
from dataclasses import replace
from itertools import combinations, product

import pytest

from games.rules import moves
from games.rules.canasta.melds import WILD
from games.rules.cards import DECK, JOKER, cards, faces, without
from games.rules.errors import IllegalMove, Malformed
from games.rules.match import MatchState
from games.rules.melding.engine import LaidMeld
from games.rules.melding.jokers import namings
from games.rules.moves import Action, Move
from games.rules.records import parse_record, referee
from games.rules.results import Outcome, Result
from games.rules.romme import melds, search
from games.rules.rulesets import CANASTA, RAMI, ROMME
from games.rules.seat_view import view_of
from games.rules.state import Phase
from games.rules.view_json import view_as_json
from tests.hands import cases, played, stacked


def canasta_position(rng):
    """A small hand of few ranks, so that every rule about the end of a move comes into play."""
    pack = [
        card for card in CANASTA.all_cards(2) if card[0] in "4KA2" or card in ("3C", "3S", "JK")
    ]
    rng.shuffle(pack)
    laid = tuple(
        LaidMeld(0, (rank + "C",) * rng.randint(3, 7) + ("2C",) * rng.randint(0, 3))
        for rank in rng.sample("4KA", rng.randint(0, 2))
    )
    options = {"canastas": rng.choice([1, 2]), "closed_canastas": rng.random() < 0.3}
    rules = replace(CANASTA, minimums=(rng.choice([15, 50, 90, 120]), 50), **options)
    return replace(
        rules.deal(CANASTA.all_cards(2)),
        hands=(tuple(pack[: rng.randint(2, 6)]), ("9C", "9D")),
        pile=tuple(pack[-rng.randint(1, 3) :]),
        melds=laid,
        phase=rng.choice([Phase.DRAW, Phase.DISCARD]),
    )


def every_canasta_move(state):
    top = state.pile[-1:] if state.phase is Phase.DRAW else ()
    held, own = top + state.held, state.draft.own
    places = [("", *"4KA") if card in WILD else ("", card[0]) for card in held]
    for chosen in product(*places):
        ranks = sorted(set(chosen) - {""}, key=lambda rank: rank != chosen[0])
        steps = [
            Move(
                Action.LAYOFF if rank in own else Action.MELD,
                tuple(card for card, place in zip(held, chosen, strict=True) if place == rank),
                own[rank][0] if rank in own else None,
            )
            for rank in ranks
        ]
        if steps:
            yield moves.joined([moves.DRAW_DISCARD] * len(top) + steps)


def kinds(state, some):
    legal = [move for move in some if move.steps[-1].cards and state.draft.allows(move)]
    return {"any": bool(legal), "out": any(len(state.draft.made(m).kept) < 2 for m in legal)}


def test_canasta_lists_a_way_to_lay_to_take_the_pile_and_to_go_out_whenever_there_is_one():
    rng, met = random.Random(0), set()
    for _ in range(400):
        state = canasta_position(rng)
        listed = state.legal_moves()
        assert all(state.apply(move) for move in listed)
        possible = kinds(state, every_canasta_move(state))
        assert kinds(state, listed) == possible, state
        met.add((state.phase, *possible.values()))
    assert len(met) == 6


def test_the_list_is_short_with_forty_cards_in_hand():
    rng, pack = random.Random(0), [c for c in CANASTA.all_cards(2) if c not in ("3D", "3H")]
    dealt = replace(CANASTA.deal(CANASTA.all_cards(2)), phase=Phase.DISCARD)
    for laid in ((), tuple(LaidMeld(0, (rank + "C",) * 3) for rank in "456789TJQKA")):
        hands = ((tuple(rng.sample(pack, 40)), ()) for _ in range(10))
        assert max(len(replace(dealt, hands=h, melds=laid).legal_moves()) for h in hands) < 90


def test_a_red_three_shows_and_its_replacement_does_not():
    own, other = (
        "4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H",
        "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH",
    )
    state = CANASTA.deal(stacked(own, other, then="KC 3H AS QH", rules="canasta"))
    state = played(state, "draw stock")
    for seat in (1, None):
        seen = json.dumps(view_as_json(view_of(state, seat)))
        assert "3H" in seen and "AS" not in seen and "QH" not in seen
    assert state.log[-1].taken == ("AS", "QH")


@pytest.mark.parametrize(
    ("total", "minimum"), [(-5, 15), (0, 50), (1495, 50), (1500, 90), (3000, 120)]
)
def test_a_sides_minimum_follows_its_total(total, minimum):
    match = MatchState(CANASTA, 4, 5000, (Result(Outcome.STOCK, None, 0, (total, 0) * 2),))
    assert match.hand_rules.minimums == (minimum, 50)


@pytest.mark.parametrize("minimums", [None, [50], [50, 60], [50, "90"], [True, 50], 50])
def test_a_canasta_record_needs_its_two_minimums(minimums):
    with pytest.raises(Malformed, match="minimums"):
        parse_record(json.dumps(cases("opening-named")[0] | {"minimums": minimums}))


@pytest.mark.parametrize("move", ["draw stock + meld KC KD KH", "draw discard + discard KC"])
def test_a_stock_draw_and_a_discard_stand_alone(move):
    found = referee(parse_record(json.dumps(cases("opening-named")[0] | {"moves": [move]})))
    assert (found["outcome"], found["move"]) == ("illegal", 0)


def best_by_brute_force(held, rules):
    """The most that an opening is worth."""
    found = {}
    for size in range(3, len(held)):
        for some in set(combinations(sorted(held), size)):
            naturals = tuple(card for card in some if card != JOKER)
            for named in namings(naturals, size - len(naturals), True) if naturals else ():
                if melds.is_meld(naturals + named, rules.one_joker):
                    found[melds.as_meld(naturals + named, rules.one_joker)] = some

    def best(left, needs_run):
        ways = [-1000 if needs_run else 0]
        for meld, some in found.items():
            if len(some) < len(left) and all(some.count(c) <= left.count(c) for c in some):
                rest = best(without(left, some), needs_run and not melds.is_clean_run(meld))
                ways.append(melds.worth(meld) + rest)
        return max(ways)

    return max(best(held, rules.needs_clean_run), 0)


@pytest.mark.parametrize("rules", [ROMME, RAMI], ids=lambda rules: rules.id)
def test_the_richest_opening_is_the_one_that_brute_force_finds(rules):
    rng, pack = random.Random(0), [c for c in DECK * 2 if c[0] in "A23JQK" and c[1] != "S"]
    for number in range(60):
        held = (*rng.sample(pack, 9 - number % 4), *[JOKER] * (number % 4))
        found = search.richest(held, rules.one_joker, clean=rules.needs_clean_run)
        assert without(held, faces(sum(found, ())))
        assert sum(map(melds.worth, found)) == best_by_brute_force(held, rules)


def romme_position(held, *laid, owner=0, top="9H"):
    table = tuple(LaidMeld(owner, tuple(meld.split())) for meld in laid)
    dealt = ROMME.deal(ROMME.all_cards(2))
    return replace(dealt, hands=(cards(held), cards("2S 9S")), melds=table, pile=(top,))


@pytest.mark.parametrize(
    ("held", "laid", "move"),
    [
        ("8H KS", "5H 6H 7H", "draw discard + layoff 8H 9H 1"),
        ("JK KS", "5H 6H 7H", "draw discard + layoff JK=8H 9H 1"),
        ("KS 2D", "8H JK=9H TH", "draw discard + swap 9H 1 + layoff JK=JH 1"),
    ],
)
def test_romme_lists_a_discard_that_is_of_use_only_with_other_cards(held, laid, move):
    assert move in map(str, romme_position(held, laid).legal_moves())


def test_a_lay_off_waits_until_the_same_move_has_opened():
    state = played(romme_position("KC KD KH KS 8H 2D 4C", "5H 6H 7H", owner=1), "draw stock")
    assert played(state, "meld KC KD KH KS + layoff 8H 1")
    with pytest.raises(IllegalMove, match="Open with melds of your own"):
        played(state, "layoff 8H 1 + meld KC KD KH KS")


def test_a_romme_match_adds_up_payments_and_level_leaders_play_on():
    hands = [Result(Outcome.OUT, 0, 40, (40, -10, -30)), Result(Outcome.OUT, 1, 15, (-10, 15, -5))]
    match = MatchState(ROMME.with_options({"hands": 2}), 3, 500, tuple(hands))
    assert (match.scores, match.winners) == ((10, 10, 35), ())
    assert match.after(Result(Outcome.OUT, 2, 7, (-4, -3, 7))).places == (2, 1, 3)
    long = replace(match, rules=ROMME.with_options({"hands": 0})).after(hands[0])
    assert not long.winners
    assert long.after(Result(Outcome.OUT, 1, 440, (-5, 440, -435))).winners == (0,)
