"""Whether one move is clearly right, whatever the hidden cards are."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from games.bots.arena import Strategy
from games.bots.families import bot_family_of
from games.bots.puzzles.playouts import Comparison, deals, play_out
from games.bots.puzzles.puzzle import Candidate, Puzzle
from games.bots.puzzles.terms import TERMS, Terms
from games.bots.roster import BOTS, bots_for
from games.rules.moves import Move, parse_move
from games.rules.records import Record
from games.rules.state import HandState

ROUND = 20  # deals between looks at the figures
FEWEST_DEALS = 40
SURE = 3.0  # standard errors: more than the usual two, as the figures are looked at many times
PLAIN = 2.5  # standard errors, in either direction
NEAREST = 3  # of the wrong moves get a second opinion


def _is_beaten(found: Comparison, terms: Terms) -> bool:
    return (
        len(found.behind) >= FEWEST_DEALS
        and found.mean >= max(terms.clear, SURE * found.error)
        and found.in_both_kinds_of_deal >= terms.clear / 2
    )


def _is_hopeless(found: Comparison, terms: Terms) -> bool:
    """Whether even a kind reading of the deals so far leaves too little to prove in the rest."""
    last_error = found.error * (len(found.behind) / terms.most_deals) ** 0.5
    return found.mean + found.error / 2 < max(terms.clear, SURE * last_error)


def prove(
    record: Record, answer: Move, level: list[Move], worse: list[Move], rng: random.Random
) -> tuple[Candidate, ...] | None:
    """Every move's value, if playouts agree that `level` are as good and `worse` are clearly not.

    The likeliest rivals come first in `worse`, so that a bad position is given up early.
    """
    terms, policy = TERMS[record.rules.id], bots_for(record.rules.id)[0].play
    source = deals(record, rng)
    states: list[HandState] = []
    points: list[float] = []  # what the answer makes of each

    def play_round(move: Move, found: Comparison) -> None:
        done = len(found.behind)
        if done == len(states):
            states.extend(islice(source, ROUND))
            points.extend(play_out(state, answer, policy) for state in states[done:])
        for number in range(done, done + ROUND):
            found.behind.append(points[number] - play_out(states[number], move, policy))

    compared = {move: Comparison() for move in (*worse, *level)}
    for move in worse:
        found = compared[move]
        while not _is_beaten(found, terms):
            if found.behind and (
                len(found.behind) >= terms.most_deals or _is_hopeless(found, terms)
            ):
                return None
            play_round(move, found)
    for move in level:
        while len(compared[move].behind) < len(states):
            play_round(move, compared[move])
        if abs(compared[move].mean) > terms.as_good:
            return None

    others = (
        Candidate(
            str(move),
            round(-found.mean, 1),
            round(1.96 * found.error, 1),
            len(found.behind),
            move in level,
        )
        for move, found in compared.items()
    )
    solution = Candidate(str(answer), 0.0, 0.0, len(states), True)
    return solution, *sorted(others, key=lambda each: -each.value)


def second_opinion(
    puzzle: Puzzle, moves: Iterable[str], policy: Strategy, rng: random.Random
) -> Iterator[Comparison]:
    """Each move against the solution under another policy, until it is plain which is ahead."""
    terms = TERMS[puzzle.record.rules.id]
    source = deals(puzzle.record, rng)

    @cache
    def deal(number: int) -> HandState:
        return next(source)

    @cache
    def points(move: str, number: int) -> float:
        return play_out(deal(number), parse_move(move), policy)

    for move in moves:
        found = Comparison()
        for number in range(terms.most_deals // 2):
            found.behind.append(points(puzzle.solution, number) - points(move, number))
            if number + 1 >= ROUND and abs(found.mean) > PLAIN * found.error:
                break
        yield found


def holds_for_club(puzzle: Puzzle) -> bool:
    """An answer that is right only if a weak player goes on from it is no answer."""
    rng, clear = random.Random(str(puzzle.record.deck)), TERMS[puzzle.record.rules.id].clear
    opinions = second_opinion(puzzle, puzzle.wrong[:NEAREST], BOTS["club"].play, rng)
    return all(found.mean >= max(clear / 2, found.error) for found in opinions)


def holds_for_expert(puzzle: Puzzle) -> bool:
    rng = random.Random(f"expert {puzzle.record.deck}")
    opinions = second_opinion(puzzle, puzzle.wrong, BOTS["expert"].play, rng)
    return all(found.mean > found.error for found in opinions)


def has_reasons(puzzle: Puzzle) -> bool:
    """Against the nearest wrong move, and against any that the two simple bots would make."""
    state, rules = puzzle.record.final_state(), puzzle.record.rules
    view, coach = puzzle.record.view(state, state.to_move), bot_family_of(rules).coach
    tempting = {str(bot.play(view)) for bot in bots_for(rules.id)[:2]}.intersection(puzzle.wrong)
    likeliest = map(parse_move, {puzzle.wrong[0], *tempting})
    return all(coach.compare(view, parse_move(puzzle.solution), move) for move in likeliest)


def is_sound(puzzle: Puzzle) -> bool:
    """No puzzle is served until it has passed."""
    return has_reasons(puzzle) and holds_for_expert(puzzle)
