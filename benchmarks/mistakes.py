"""Moves that the coach would not have made, and what playouts say that they cost."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from games.bots.puzzles.playouts import Comparison, deals, play_out
from games.bots.roster import BOTS, bots_for
from games.rules.deals import shuffled
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.variant import Variant

PERTURBED = 0.15  # the share of an Expert's moves that are made at random

Choice = tuple[Record, SeatView, Move]  # the hand before the move, its mover's view, and the move


def hands(rules: Variant, seed: int) -> Iterator[list[Choice]]:
    """One seat's choices against the Club: by turns the weakest bot's, and a perturbed Expert's."""
    for number in count():
        rng = random.Random(f"{rules.id} {seed} {number}")
        record = Record(rules, 2, number // 2 % 2, shuffled(rules, 2, rng))
        player = BOTS["expert"] if number % 2 else bots_for(rules.id)[0]
        state, choices = record.final_state(), []
        while not state.result and not state.turnovers:
            view, own = view_of(state, state.to_move), state.to_move == 0
            move = (player if own else BOTS["club"]).play(view)
            if own and number % 2 and rng.random() < PERTURBED:
                move = rng.choice(view.legal)
            if own and len(view.legal) > 1:
                choices.append(
                    (replace(record, moves=tuple(e.move for e in state.log)), view, move)
                )
            state = state.apply(move)
        yield rng.sample(choices, len(choices))


def played_out(record: Record, better: Move, played: Move, how_many: int) -> Comparison:
    """Both moves in the same deals of the unseen cards, with the Club making every later move."""
    policy, dealt = BOTS["club"].play, deals(record, random.Random(str(record)))
    return Comparison(
        [
            play_out(state, better, policy) - play_out(state, played, policy)
            for state in islice(dealt, how_many)
        ]
    )
