"""Looking through bots' hands for positions that are worth solving."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from games.bots.families import bot_family_of
from games.bots.puzzles.proving import holds_for_club, is_sound, prove
from games.bots.puzzles.puzzle import Puzzle
from games.bots.puzzles.terms import TERMS
from games.bots.puzzles.themes import Theme, theme_of
from games.bots.roster import BOTS, bots_for
from games.rules.deals import shuffled
from games.rules.moves import Action
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.unseen import unseen_by
from games.rules.variant import Variant

EASY_EVERY = 5  # one puzzle in so many may be one that the weakest bot solves
MOST_OF_A_THEME = 0.4  # as a share of those found so far
MOST_ACCEPTED = 3
_NO_PUZZLE = (Action.MELD, Action.LAYOFF, Action.DECLARE)  # their order rarely matters
_RATINGS = (1200, 1550, 1800)  # by how many of the two simple bots go wrong
_A_DOUBLING = 120  # of the answer's lead makes a puzzle this much easier


def _positions(rules: Variant, rng: random.Random) -> Iterator[tuple[Record, SeatView]]:
    """Each real choice in a hand between the two simple bots."""
    record = Record(rules, 2, 0, shuffled(rules, 2, rng))
    seats, state = rng.sample(bots_for(rules.id)[:2], 2), record.final_state()
    while not state.result and not state.turnovers:
        view = view_of(state, state.to_move)
        if len(view.legal) > 1 and not any(move.action in _NO_PUZZLE for move in view.legal):
            yield replace(record, moves=tuple(event.move for event in state.log)), view
        state = state.apply(seats[state.to_move].play(view))


def _puzzle_at(
    record: Record, view: SeatView, rng: random.Random, *, full: Collection[Theme], easy: bool
) -> Puzzle | None:
    """The coach proposes the answer, and playouts by the weakest bot must bear it out."""
    terms, coach = TERMS[view.rules.id], bot_family_of(view.rules).coach
    best, *others = coach.appraise(view)
    level = [each.move for each in others if best.worth - each.worth <= terms.as_good]
    worse = [each.move for each in others if best.worth - each.worth >= terms.clear]
    if len(level) + len(worse) < len(others) or len(level) >= min(MOST_ACCEPTED, len(worse)):
        return None
    simple = [bot.play(view) for bot in (bots_for(view.rules.id)[0], BOTS["club"])]
    if simple[0] not in worse and not easy:
        return None
    tempting = next((move for move in simple if move in worse), worse[0])
    reason = coach.compare(view, best.move, tempting)
    if not reason or (theme := theme_of(best.move, tempting, reason)) in full:
        return None
    if not (candidates := prove(record, best.move, level, worse, rng)):
        return None
    lead = -max(each.value for each in candidates if not each.accepted)
    rating = _RATINGS[sum(move in worse for move in simple)]
    rating -= round(_A_DOUBLING * math.log2(lead / terms.clear))
    return Puzzle(unseen_by(view.to_move, record).shuffled(rng), theme, candidates, rating)


def _proved(rules: Variant, seed: int) -> Iterator[Puzzle]:
    rng = random.Random(f"{rules.id} {seed}")
    found: Counter[Theme] = Counter()
    while True:
        full = [theme for theme in found if found[theme] > MOST_OF_A_THEME * found.total()]
        easy = found.total() % EASY_EVERY == EASY_EVERY - 1
        positions = list(_positions(rules, rng))
        for record, view in rng.sample(positions, len(positions)):
            if puzzle := _puzzle_at(record, view, rng, full=full, easy=easy):
                found[puzzle.theme] += 1
                yield puzzle
                break


def puzzles(rules: Variant, seed: int) -> Iterator[Puzzle]:
    """Without end, and at most one from a hand. The same seed gives the same ones."""
    return (each for each in _proved(rules, seed) if holds_for_club(each) and is_sound(each))
