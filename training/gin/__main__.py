"""Each generation plays matches with the present weights, and then learns from them."""

import argparse
import sys
from collections import deque
from pathlib import Path
from typing import Any

import numpy
from tqdm import tqdm, trange

from games.bots import weights_files
from games.bots.gin import features as expert_features
from games.bots.gin import weights as expert_weights
from games.bots.gin.master import weights as master_weights
from games.bots.gin.master.features import FEATURES
from games.bots.gin.master.reading import CARD_FEATURES
from games.bots.gin.master.tells import TELLS, Outlook
from games.bots.gin.opponent_model import CLUES
from training.gin import league, practice
from training.gin.league import EXPERT, MASTER, PLAIN, Minds
from training.gin.lessons import Lessons
from training.gin.network import Student
from training.gin.practice import NOBODY, Course, Game

SEED = 1
LEVELS = {"expert": EXPERT, "master": MASTER}
GENERATIONS = {"expert": 400, "master": 660}
# Each game's terms, and how often they are played. A trial is of the first.
GAMES = {
    "standard": {
        Game(False, 10, 100): 0.75,
        Game(False, -1, 100): 0.2,
        Game(False, 10, 250): 0.02,
        Game(False, 5, 100): 0.02,
        Game(False, 0, 100): 0.01,
    },
    "arcade": {Game(True, 10, 100): 1.0},
}
OPPONENTS = {
    "expert": {PLAIN: 0.5, league.CLUB: 0.25, EXPERT: 0.25},
    "master": {
        PLAIN: 0.45,
        league.CLUB: 0.07,
        EXPERT: 0.2,
        MASTER: 0.14,
        league.PAST: 0.04,
        league.EARLY_KNOCKER: 0.05,
        league.GIN_HUNTER: 0.025,
        league.DEFENDER: 0.025,
    },
}
REPORTS = 5
PAST_SELF = 100  # generations ago
COMPILED = ("games.bots.gin.", "training.gin.")


class School:
    def __init__(self, level: str, game: str, lessons: int) -> None:
        self.level, self.game, self.lessons = level, game, lessons
        self.rng = rng = numpy.random.default_rng(SEED)
        room = 2 * lessons + 40_000  # the last match runs over
        widths = (len(FEATURES), 128, 64, 3) if level == "master" else (64, 48, 24, 3)
        self.students = (
            Student((len(TELLS), 48, 32, len(Outlook._fields)), room, rng, chances=True),
            Student((len(CARD_FEATURES), 48, 32, 6), room, rng, chances=True),
            Student(widths, room, rng, chances=False),
        )
        self.clues: tuple[Any, Any] = numpy.zeros(CLUES), numpy.zeros(CLUES)
        self.selves: deque[master_weights.Weights] = deque(maxlen=PAST_SELF)
        self.idle = Student((len(FEATURES), 1, 1, 3), 0, rng, chances=False).mean
        holds, wants, *layers = expert_weights.weights_for(game == "arcade")
        arrays: list[Any] = [*map(numpy.array, (holds, wants))]
        arrays += [numpy.array(each, numpy.float32) for each in layers]
        self.released_expert = expert_weights.Weights(*arrays)

    def resume(self, path: Path) -> None:
        for student, network in zip(self.students, master_weights.weights_in(path), strict=True):
            student.layers, student.mean = (tuple(map(numpy.copy, network)) for _ in range(2))

    def minds(self) -> Minds:
        networks: list[Any] = [tuple(map(numpy.copy, each.mean)) for each in self.students]
        outlook, cards, worth = networks
        if self.level == "expert":
            idle = master_weights.Weights(outlook, cards, self.idle)
            layers = (layer.T.copy() for layer in worth)
            return Minds(expert_weights.Weights(*self.clues, *layers), idle, idle)
        self.selves.append(master_weights.Weights(outlook, cards, worth))
        return Minds(self.released_expert, self.selves[-1], self.selves[0])

    def course(self, learner: int, rate: float) -> Course:
        return Course(learner, self.minds(), Lessons(*(each.rows for each in self.students)), rate)

    def choose(self, shares: dict[Any, float]) -> Any:
        return list(shares)[self.rng.choice(len(shares), p=list(shares.values()))]

    def teach(self, rate: float) -> None:
        course = self.course(LEVELS[self.level], rate)
        while course.lessons.worth.size[0] < self.lessons:
            styles = course.learner, self.choose(OPPONENTS[self.level])
            practice.play_match(styles, self.choose(GAMES[self.game]), course)
        for student in self.students:
            if student.rows.size[0]:
                student.study(rate, revise=not student.chances)

    def trial(self, opponent: int, matches: int) -> float:
        course, game = self.course(NOBODY, 0.0), next(iter(GAMES[self.game]))
        styles = LEVELS[self.level], opponent
        return sum(practice.play_match(styles, game, course) for _ in range(matches)) / matches

    def save(self, path: Path) -> None:
        def rounded(numbers: Any) -> Any:
            return numpy.float64(numbers).round(4).tolist()

        minds = self.minds()
        if self.level == "expert":
            stored = {name: rounded(each) for name, each in minds.expert._asdict().items()}
            weights_files.write(path, expert_features.FEATURES, stored)
        else:
            stored = {name: [*map(rounded, each)] for name, each in minds.master._asdict().items()}
            weights_files.write(path, master_weights.FEATURES, stored)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Trains a gin player's weights.")
    parser.add_argument("game", choices=GAMES, help="standard includes Oklahoma")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--generations", type=int)
    parser.add_argument("--after", type=int, default=0, help="generations that the file has had")
    parser.add_argument("--lessons", type=int, default=60_000, help="in a generation")
    parser.add_argument("--trials", type=int, default=2000, help="matches in each report")
    parser.add_argument("--out", type=Path, help="instead of the bot's own file")
    parser.add_argument("--plain", action="store_true", help="without Numba: 100 times slower")
    options = parser.parse_args(arguments)
    files = master_weights.FILES if options.level == "master" else expert_weights.FILES
    school = School(options.level, options.game, options.lessons)
    if options.after and options.level != "master":
        parser.error("only the Master's training can be resumed")
    if options.after:
        school.resume(files[options.game])
    if not options.plain:
        from training.gin.compiled import compile_in_place

        left_plain = ("weights", "compiled", "network", "__main__")
        compile_in_place(
            "games.bots.gin.weights",
            *(n for n in sys.modules if n.startswith(COMPILED) and not n.endswith(left_plain)),
        )
    practice.seed(SEED + options.after)
    generations = options.generations or GENERATIONS[options.level]
    for done in trange(options.after + 1, generations + 1, unit="generation", disable=None):
        school.teach(0.002 * (0.02 + 0.98 * (1 - done / generations) ** 1.5))
        if done % max(generations // REPORTS, 1) == 0 or done == generations:
            school.save(options.out or files[options.game])
            if options.trials:
                plain, expert = (school.trial(each, options.trials) for each in (PLAIN, EXPERT))
                tqdm.write(f"{done}: {plain:.1%} against the plain player, {expert:.1%} the Expert")


if __name__ == "__main__":
    main()
