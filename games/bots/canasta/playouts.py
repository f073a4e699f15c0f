"""What a Canasta move really costs. The Expert's own figure is too rough to call one a mistake."""

import random
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from games.bots.canasta import club
from games.bots.canasta.memory import Memory
from games.bots.puzzles.playouts import play_out
from games.rules.canasta.melds import RED_THREES
from games.rules.canasta.state import CanastaState
from games.rules.canasta.variant import CanastaView
from games.rules.moves import Move

# After so many deals, a move that is not so many points behind is played out no further.
ROUNDS = ((8, 0), (16, 100), (28, 150), (44, 0))
BELIEVED = 0.7  # A move that looks bad has, on average, been a little unlucky.


def deals(view: CanastaView) -> Iterator[CanastaState]:
    """Hands that agree with all that the seat has seen. The same view gives the same ones."""
    memory, rng = Memory(view), random.Random(str((view.hand, view.pile, view.turns)))
    unseen = sorted(memory.unseen.elements())
    threes, others = (
        [c for c in unseen if c in RED_THREES],
        [c for c in unseen if c not in RED_THREES],
    )
    while True:
        cards = iter(rng.sample(others, len(others)))
        known = zip(memory.shown, view.hand_sizes, strict=True)
        hands = tuple((*shown, *islice(cards, size - len(shown))) for shown, size in known)
        stock = [*cards, *threes]
        yield CanastaState(
            rules=view.rules,
            hands=hands,
            stock=tuple(rng.sample(stock, len(stock))),
            pile=view.pile,
            first_upcard=view.first_upcard,
            leader=view.leader,
            to_move=view.to_move,
            phase=view.phase,
            melds=view.melds,
            red_threes=view.red_threes,
            earlier_melds=len(view.melds),
            shown=frozenset(meld.owner for meld in view.melds),
        )


def points_behind(view: CanastaView, better: Move, played: Move) -> float:
    """With the Regular making every later move."""
    behind: list[float] = []
    dealt = deals(view)
    for count, least in ROUNDS:
        for state in islice(dealt, count - len(behind)):
            behind.append(play_out(state, better, club.play) - play_out(state, played, club.play))
        if fmean(behind) < least:
            break
    return max(BELIEVED * fmean(behind), 0)
