"""Where puzzles come from: the starter set, and then one an hour from `housekeep`."""

import hashlib
import json
import secrets
import subprocess
import sys
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path

from django.db.models import QuerySet
from django.utils import timezone

from games.bots.puzzles.terms import TERMS
from games.study.models import Puzzle, Status

STARTER = Path(__file__).with_name("starter")
FIRST_SIGMA = 150.0  # of a puzzle's rating, which begins as a guess
EVERY = timedelta(hours=1)
MOST = 20_000
GIVE_UP_AFTER = timedelta(minutes=20)


def _puzzle_from(text: str) -> Puzzle:
    line = json.loads(text)
    position = json.dumps([line["rules"], line["deck"], line["moves"]])
    return Puzzle(
        key=hashlib.sha256(position.encode()).hexdigest()[:32],
        rules_id=line["rules"],
        theme=line["theme"],
        line=line,
        mu=line["rating"],
        sigma=FIRST_SIGMA,
        status=Status.SERVED,
    )


def add(lines: Iterable[str]) -> None:
    # In the order of their keys, or a puzzle's number would tell its theme.
    puzzles = sorted(map(_puzzle_from, lines), key=lambda puzzle: puzzle.key)
    Puzzle.objects.bulk_create(
        puzzles, update_conflicts=True, unique_fields=["key"], update_fields=["status"]
    )


def served() -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(status=Status.SERVED)


def load_starter_if_empty() -> None:
    if not served().exists():
        add(line for path in STARTER.glob("*.jsonl") for line in path.read_text().splitlines())


def add_one_if_due() -> None:
    """Nothing is due on a site where nobody has opened a puzzle."""
    newest = Puzzle.objects.order_by("pk").last()
    if not newest or timezone.now() - newest.added_at < EVERY or Puzzle.objects.count() >= MOST:
        return
    # In a process of its own, which gives way to the site's and holds up no other chore.
    command = ["nice", "-n", "19", sys.executable, "-m", "rummysite", "puzzles"]
    choice = ["--rules", secrets.choice(list(TERMS)), "--seed", str(secrets.randbits(63))]
    found = subprocess.run(
        [*command, *choice],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=GIVE_UP_AFTER.total_seconds(),
    )
    add(found.stdout.splitlines())
