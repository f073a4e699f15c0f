"""Reads the opponent: first their hand as a whole, and then card by card."""

from typing import NamedTuple

import numpy

from games.bots.gin.master.clues import CLUES, clues, known_held
from games.bots.gin.master.networks import Matrix, Network, chances, listed
from games.bots.gin.master.tells import Outlook, tells
from games.bots.gin.opponent_model import OpponentModel, unseen_by
from games.bots.gin.position import Position, unpacked
from games.bots.gin.shapes import POINTS, places

# What the second network predicts of each card: that they hold it; hold it unmelded; throw it
# next; and, were they given it, that it would meld, join a meld already made, or finish the hand.
HELD, LOOSE, THROWN_NEXT, MELDS, EXTENDS, FINISHES = range(6)
_SETTING = ("turns_taken", "hidden_share", "hidden_cards")
CARD_FEATURES = (*CLUES, *Outlook._fields, *_SETTING)
_CLUE_COUNT, _WIDTH = len(CLUES), len(CARD_FEATURES)
# How much each card of a turned pile counts as our next draw: every other one comes to us.
_COMING = (0.1, 0.5, 0.05, 0.2, 0.05, 0.1)


class Reading(NamedTuple):
    opponent: OpponentModel
    outlook: list[float]  # in the order of `Outlook`
    loose: list[float]  # these four by card
    thrown_next: list[float]
    extends: list[float]
    finishes: list[float]


def card_features(position: Position, outlook: Matrix) -> Matrix:
    """A row for each card of the deck."""
    rows = numpy.empty((52, _WIDTH), numpy.float32)
    unpack(clues(position), rows)
    hidden = 10 - known_held(position).bit_count()
    share = hidden / max(unseen_by(position).bit_count(), 1)
    rows[:, _CLUE_COUNT:-3] = outlook
    rows[:, -3] = min(position.turns, 40) / 15
    rows[:, -2] = 2 * share
    rows[:, -1] = hidden / 10
    return rows


def unpack(masks: list[int], rows: Matrix) -> None:
    rows[:, : len(masks)] = numpy.array(masks) >> numpy.arange(52)[:, None] & 1


def outlook_of(position: Position, network: Network) -> Matrix:
    return chances(network, numpy.array(tells(position), numpy.float32).reshape(1, -1)).ravel()


def read(position: Position, outlook: Matrix, network: Network) -> Reading:
    cards = chances(network, card_features(position, outlook)).T
    held = _held(position, cards[HELD])
    return Reading(
        opponent=model(position, listed(held), listed(cards[MELDS].copy())),
        outlook=listed(outlook),
        loose=listed(numpy.minimum(cards[LOOSE], held)),
        thrown_next=listed(cards[THROWN_NEXT].copy()),
        extends=listed(cards[EXTENDS].copy()),
        finishes=listed(cards[FINISHES].copy()),
    )


def _held(position: Position, guesses: Matrix) -> Matrix:
    """The chances must add up to the cards that the opponent really hides."""
    known, held = known_held(position), numpy.zeros(52, numpy.float32)
    hidden = 10 - known.bit_count()
    if hidden:
        unseen = numpy.array(list(places(unseen_by(position))))
        held[unseen] = numpy.minimum(guesses[unseen] * hidden / guesses[unseen].sum(), 0.99)
    for place in places(known):
        held[place] = 1
    return held


def model(position: Position, held: list[float], wanted: list[float]) -> OpponentModel:
    next_card, next_points = listed(numpy.zeros(52, numpy.float32)), [0.0] * 11
    if position.turned:
        for index, weight in enumerate(_COMING):
            for place in places(unpacked(position.coming, index)):
                next_card[place] = weight
    else:  # with the stock spent, the pile is about to become it
        for place in places(unseen_by(position) if position.stock else position.pile):
            next_card[place] = 1 - held[place]
    total = sum(next_card) or 1.0
    for place in range(52):
        next_card[place] /= total
        next_points[POINTS[place]] += next_card[place]
    return OpponentModel(held, next_card, wanted, next_points)
