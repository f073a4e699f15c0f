"""The Indian count, against a brute force that shares no code with it."""

import random
from functools import cache
from itertools import combinations

import pytest

from games.rules import moves
from games.rules.cards import DECK, cards, without
from games.rules.errors import Fault
from games.rules.indian.counting import HandCounter, best_grouping, lowest_count
from games.rules.indian.melds import Kind, kind_of
from games.rules.rulesets import INDIAN
from games.rules.seat_view import view_of
from tests.hands import played, stacked

LADDER = "A23456789TJQKA"


def is_wild(card, cut):
    return card == "JK" or card[0] == ("A" if cut == "JK" else cut[0])


def value(card, cut):
    return 0 if is_wild(card, cut) else int(card[0]) if card[0].isdigit() else 10


@cache
def brute_kind(group, cut):
    size, natural = len(group), [card for card in group if not is_wild(card, cut)]
    runs = [{r + suit for r in LADDER[i : i + size]} for suit in "CDHS" for i in range(15 - size)]
    if set(group) in runs:
        return Kind.PURE_SEQUENCE
    if len(set(natural)) < len(natural):
        return Kind.NOT_YET
    if any(run.issuperset(natural) for run in runs):
        return Kind.SEQUENCE
    return Kind.SET if len({card[0] for card in natural}) == 1 else Kind.NOT_YET


def every_melding(hand, cut):
    if not hand:
        yield ()
        return
    first, *rest = hand
    yield from every_melding(rest, cut)
    for size in range(2, len(hand)):
        for mates in set(combinations(rest, size)):
            if brute_kind((first, *mates), cut) is not Kind.NOT_YET:
                for others in every_melding(without(rest, mates), cut):
                    yield (first, *mates), *others


def spared(melds, cut):
    kinds = [brute_kind(meld, cut) for meld in melds]
    if Kind.PURE_SEQUENCE not in kinds:
        return 0
    if len(kinds) - kinds.count(Kind.SET) < 2:
        melds = [melds[kinds.index(Kind.PURE_SEQUENCE)]]
    return sum(value(card, cut) for meld in melds for card in meld)


def dense_hands(count, size):
    """From a few ranks and suits, with the cut near, so that melds compete for the cards."""
    rng = random.Random(size)
    for _ in range(count):
        low, suits = rng.randrange(13), "CDHS"[: rng.randint(2, 3)]
        ranks = (LADDER[:-1] * 2)[low : low + rng.randint(4, 7)]
        near = [card for card in DECK if card[0] in ranks and card[1] in suits]
        cut = rng.choice([rng.choice(near), rng.choice(DECK), "JK"])
        yield tuple(sorted(rng.sample([*near, "JK"] * 2, size))), cut


@pytest.mark.parametrize(("count", "size"), [(300, 7), (100, 9), (20, 11)])
def test_the_lowest_count_equals_a_brute_force(count, size):
    for hand, cut in dense_hands(count, size):
        most = max(spared(melds, cut) for melds in every_melding(hand, cut))
        assert lowest_count(hand, cut) == min(sum(value(c, cut) for c in hand) - most, 80)


def test_a_group_is_of_the_kind_that_a_brute_force_finds():
    for size in (3, 4, 5):
        for group, cut in dense_hands(500, size):
            assert kind_of(group, cut) is brute_kind(group, cut)


def test_the_best_grouping_holds_every_card_and_gives_the_count():
    for hand, cut in dense_hands(500, 13):
        best = best_grouping(hand, cut)
        assert sorted(sum(best.melds, best.unmelded)) == list(hand)
        assert Kind.NOT_YET not in best.kinds
        assert best.count == min(sum(value(c, cut) for c in hand) - spared(best.melds, cut), 80)
        assert (HandCounter(hand, cut).missing() is None) == (best.count == 0)


@pytest.mark.parametrize(
    ("hand", "fault"),
    [
        ("3C 4C JK 7H 8H JK 9S 9D 9C KS KD KC KH", Fault.NEEDS_PURE_SEQUENCE),
        ("3C 4C 5C 7H 7D 7S 9S 9D 9C KS KD KC KH", Fault.NEEDS_SECOND_SEQUENCE),
        ("3C 4C 5C 7H 8H JK 9S 9D 9C KS KD KC KC", Fault.CARDS_UNMELDED),
    ],
)
def test_a_declaration_is_told_what_it_lacks(hand, fault):
    assert HandCounter(cards(hand), "2D").missing().fault is fault


def test_a_hand_ends_with_what_each_seat_pays_and_why():
    deck = stacked(
        "3C 4C 5C 7H 8H 9H 9S 9D 9C KS KD KC 2D",
        "AS 2S 3S 2C 2H 4D 4H 5D 5S 3H 6C 7D 8S",
        then="QD KH",
        decks=2,
    )
    state = played(INDIAN.deal((*deck, "JK", "JK")), "draw stock")
    view = view_of(state, 0)
    assert (view.count, view.missing(), view.drop_prices) == (2, None, (40, 20))
    assert [move for move in view.legal if move.action == "declare"] == [moves.declare("2D")]
    loser = played(state, "declare 2D").payments[1]
    assert (loser.halved, loser.pays) == (True, loser.grouping.count // 2)
