"""Seeded hands, played and reviewed."""

import random

from games.bots.arena import Strategy
from games.bots.review import Review, review
from games.bots.roster import bots_for
from games.rules.deals import shuffled
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat
from games.rules.variant import Variant


def at_random(view: SeatView) -> Move:
    return random.Random(f"{view.hand} {view.turns}").choice(view.legal)


def reviewed(rules: Variant, player: Strategy, number: int) -> Review:
    """One seeded hand of the player's, against the game's weakest bot."""
    deck, leader = shuffled(rules, 2, random.Random(f"2026:{number}")), number % 2
    state, seats = rules.deal(deck, 2, leader), (player, bots_for(rules.id)[0].play)
    while not state.result:
        state = state.apply(seats[state.to_move](view_of(state, state.to_move)))
    return review(
        Record(rules, 2, leader, deck, tuple(event.move for event in state.log)), HandSeat(0)
    )
