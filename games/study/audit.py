"""Checking stored answers against their puzzles, and ratings against the answers."""

from collections.abc import Iterator
from itertools import groupby
from math import isclose

from games.study import solving
from games.study.models import Answer, Puzzle


def faults_in_answers() -> Iterator[str]:
    accepted = {puzzle.pk: puzzle.content.accepted for puzzle in Puzzle.objects.iterator(500)}
    every = Answer.objects.order_by("player", "pk").iterator(2000)
    for _, answers in groupby(every, key=lambda answer: answer.player_id):
        for answer, due in solving.progress_after_each(answers):
            if answer.correct != (answer.move in accepted[answer.puzzle_id]):
                yield f"{answer}: its puzzle does not judge {answer.move} as it is stored."
            if not all(isclose(getattr(answer, name), getattr(due, name)) for name in due._fields):
                yield f"{answer}: its rating or its run does not follow from the answers before it."
