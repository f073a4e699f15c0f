"""What a learner saw, and what its networks should have said of it."""

from typing import Any, NamedTuple

import numpy

from games.bots.gin.master.networks import put
from games.bots.gin.master.reading import (
    EXTENDS,
    FINISHES,
    HELD,
    LOOSE,
    MELDS,
    THROWN_NEXT,
    card_features,
    outlook_of,
)
from games.bots.gin.master.tells import Outlook, tells
from games.bots.gin.master.weights import Weights
from games.bots.gin.opponent_model import chance, clues, unseen_by, whereabouts
from games.bots.gin.position import Position
from games.bots.gin.shapes import arrange, melders, places
from games.bots.gin.weights import Weights as ExpertWeights


class Rows(NamedTuple):
    inputs: Any
    targets: Any  # NaN where a row teaches nothing of an output
    size: Any  # how many rows are filled, in an array so that it can change


class Lessons(NamedTuple):
    outlook: Rows
    cards: Rows
    worth: Rows


def note(rows: Rows, inputs: Any) -> int:
    """The new row's number."""
    row: int = rows.size[0]
    for index in range(len(inputs)):
        rows.inputs[row, index] = inputs[index]
    rows.targets[row] = numpy.nan
    rows.size[0] += 1
    return row


def note_outlook(
    rows: Rows, position: Position, theirs: int, eager: bool, knocked: bool, gin: bool
) -> None:
    deadwood, loose = arrange(theirs, position.terms.arcade)
    truth = Outlook(
        deadwood_to_2=deadwood <= 2,
        deadwood_to_5=deadwood <= 5,
        deadwood_to_10=deadwood <= 10,
        deadwood_to_20=deadwood <= 20,
        deadwood_to_35=deadwood <= 35,
        one_card_loose=loose.bit_count() <= 1,
        two_cards_loose=loose.bit_count() <= 2,
        four_cards_loose=loose.bit_count() <= 4,
        knocks_at_once=eager,
        knocks_next=knocked,
        gin_next=gin,
    )
    put(rows.targets[note(rows, tells(position))], 0, truth)


def note_cards(rows: Rows, position: Position, theirs: int, thrown: int, weights: Weights) -> None:
    """`thrown` is the place of the opponent's next discard."""
    arcade, limit = position.terms.arcade, position.terms.limit
    inputs = card_features(position, outlook_of(position, weights.outlook))
    loose = arrange(theirs, arcade)[1]
    upcard = 1 << (position.trail.discards & 63) >> 1
    for place in places(unseen_by(position) | theirs | position.hand | upcard):
        card, truth = 1 << place, rows.targets[note(rows, inputs[place])]
        if card & (position.hand | position.pile):
            with_it, still_loose = arrange(theirs | card, arcade)
            truth[MELDS] = not still_loose & card
            truth[EXTENDS] = truth[MELDS] and melders(theirs ^ loose) & card > 0
            truth[FINISHES] = with_it <= limit if arcade else still_loose.bit_count() <= 1
        else:
            truth[HELD], truth[LOOSE] = theirs & card > 0, loose & card > 0
            truth[THROWN_NEXT] = place == thrown


def fit_expert_model(position: Position, theirs: int, weights: ExpertWeights, rate: float) -> None:
    """The Expert's model of the opponent is simple enough to learn as it plays."""
    known, unseen, wanted = whereabouts(position), unseen_by(position), melders(theirs)
    for place in places(unseen | position.hand):
        table, truth = (weights.holds, theirs) if unseen >> place & 1 else (weights.wants, wanted)
        found = clues(place, known, position)
        error = (truth >> place & 1) - chance(table, found)
        for clue in found:
            table[clue] += rate * error
