"""Which puzzle comes next, and which is the day's."""

import random

from django.db.models import Count, QuerySet

from games.bots.puzzles.terms import TERMS
from games.players.models import Player
from games.study import solving, supply
from games.study.models import Puzzle, PuzzleOfTheDay, Status
from leaderboard.boards import utc_today

USUAL_GAME = "gin"
NEAREST = 5  # the next puzzle is one of so many, so that asking again gives another
EASIER_BY = 100  # than the solver's rating: about two answers in three are then right


def _nearest(puzzles: QuerySet[Puzzle], rating: float) -> Puzzle | None:
    above = puzzles.filter(mu__gte=rating).order_by("mu")[:NEAREST]
    below = puzzles.filter(mu__lt=rating).order_by("-mu")[:NEAREST]
    near = sorted([*above, *below], key=lambda puzzle: abs(puzzle.mu - rating))[:NEAREST]
    return random.choice(near) if near else None


def _usual_game(player: Player | None) -> str:
    """That of the player's latest puzzle, or else of their latest table."""
    if not player:
        return USUAL_GAME
    answered = player.answers.order_by("-pk").values_list("puzzle__rules_id", flat=True).first()
    game = answered or player.last_table.get("rules")
    return str(game) if game in TERMS else USUAL_GAME


def next_for(player: Player | None, rules_id: str = "", theme: str = "") -> Puzzle | None:
    """None once the player has answered every puzzle of the kind."""
    supply.load_starter_if_empty()
    puzzles = supply.served().defer("line")
    puzzles = puzzles.filter(theme=theme) if theme else puzzles
    puzzles = puzzles.exclude(answers__player=player) if player else puzzles
    rating = solving.skill_after(solving.latest(player)).mu - EASIER_BY
    found = _nearest(puzzles.filter(rules_id=rules_id or _usual_game(player)), rating)
    return found if found or rules_id else _nearest(puzzles, rating)


def of_the_day() -> Puzzle:
    def least_shown() -> Puzzle:
        puzzles = supply.served().filter(rules_id=USUAL_GAME)
        return puzzles.alias(shown=Count("days")).earliest("shown", "key")

    supply.load_starter_if_empty()
    today, _ = PuzzleOfTheDay.objects.get_or_create(
        day=utc_today(), defaults={"puzzle": least_shown}
    )
    if today.puzzle.status != Status.SERVED:
        today.puzzle = least_shown()
        today.save()
    return today.puzzle
