"""How a player is getting on: puzzles by theme, and the commonest kind of mistake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Max, Q
from django.utils.translation import gettext_lazy as _

from games.bots.claims import claim_from_json
from games.bots.costs import MISTAKES
from games.bots.puzzles.themes import Theme, theme_of
from games.play.models import Review
from games.play.visibility import visible_to
from games.players.models import Player
from games.ratings.skill import Skill
from games.rules.moves import parse_move
from games.study import solving

LATEST_REVIEWS = 50
THEME_NAMES = {
    Theme.DISCARD: _("Choosing a discard"),
    Theme.SAFE_DISCARD: _("Discarding safely"),
    Theme.UPCARD: _("Taking the discard, or leaving it"),
    Theme.KNOCK: _("When to knock"),
    Theme.DEEP_DRAW: _("Taking from deep in the pile"),
    Theme.DROP: _("When to drop out"),
    Theme.LAYING: _("Laying cards and going out"),
}
PUZZLE_THEMES = [theme for theme in Theme if theme is not Theme.LAYING]


@dataclass(frozen=True)
class ThemeRecord:
    theme: Theme
    name: str
    right: int
    answered: int


@dataclass(frozen=True, kw_only=True)
class Solver:
    skill: Skill
    run: int
    best_run: int
    themes: Sequence[ThemeRecord]

    @property
    def right(self) -> int:
        return sum(each.right for each in self.themes)

    @property
    def answered(self) -> int:
        return sum(each.answered for each in self.themes)


@dataclass(frozen=True, kw_only=True)
class Weakness:
    name: str
    theme: str  # of its puzzles, if it has any
    mistakes: int
    of: int
    hands: int


@dataclass(frozen=True)
class Progress:
    solver: Solver
    weakness: Weakness | None


def solver_of(player: Player | None) -> Solver:
    last, by_theme = solving.latest(player), {}
    if player and last:
        rows = (
            player.answers.filter(refunded=False)
            .values("puzzle__theme")
            .annotate(
                right=Count("pk", filter=Q(correct=True)), answered=Count("pk"), best=Max("run")
            )
        )
        by_theme = {
            row["puzzle__theme"]: (row["right"], row["answered"], row["best"]) for row in rows
        }
    return Solver(
        skill=solving.skill_after(last),
        run=last.run if last else 0,
        best_run=max((best for *__, best in by_theme.values()), default=0),
        themes=[
            ThemeRecord(theme, str(THEME_NAMES[theme]), *by_theme.get(theme, (0, 0))[:2])
            for theme in PUZZLE_THEMES
        ],
    )


def weakness_of(player: Player, reader_id: int | None) -> Weakness | None:
    """From the slips and blunders in the player's latest reviews."""
    visible = Review.objects.of(player).filter(visible_to(reader_id, "hand__match__table"))
    latest = visible.order_by("-pk")[:LATEST_REVIEWS]
    hands = list(latest.values_list("findings__decisions", flat=True))
    mistakes = Counter(
        theme_of(
            parse_move(each["better"]),
            parse_move(each["played"]),
            claim_from_json(each["claim"]),
        )
        for decisions in hands
        for each in decisions
        if each["verdict"] in MISTAKES
    )
    if not mistakes:
        return None
    [(theme, count)] = mistakes.most_common(1)
    return Weakness(
        name=str(THEME_NAMES[theme]),
        theme=theme if theme in PUZZLE_THEMES else "",
        mistakes=count,
        of=mistakes.total(),
        hands=len(hands),
    )


def progress_of(player: Player, reader_id: int | None) -> Progress:
    return Progress(solver_of(player), weakness_of(player, reader_id))
