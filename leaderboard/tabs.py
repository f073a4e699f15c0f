"""The ways from one board to the others. Where there is a choice, they lead to one with players."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from leaderboard import boards, ranking
from leaderboard.boards import Board


@dataclass(frozen=True)
class Tab:
    id: str  # so that focus survives a swap
    label: str
    url: str
    current: bool


@dataclass(frozen=True)
class Tabs:
    kinds: list[Tab]
    games: list[Tab]
    sizes: list[Tab]
    opponents: list[Tab]
    periods: list[Tab]
    day_before: str
    day_after: str


def parameters(board: Board) -> dict[str, str]:
    if board.is_of_a_game:
        table = {"rules": board.rules, "players": str(board.size), "opponent": board.opponent}
        return {"board": board.kind, **table, "period": board.period}
    return {"board": board.kind} | ({"day": str(board.day)} if board.kind == boards.DAILY else {})


def address(board: Board, *, accounts_only: bool = False) -> str:
    query = parameters(board) | ({"accounts": "on"} if accounts_only else {})
    return reverse("leaderboard", query=query)


def _first_occupied(candidates: list[Board], occupied: set[str]) -> Board:
    return next((board for board in candidates if board.key in occupied), candidates[0])


def opening_board() -> Board:
    """The first with players: the first game's usual one, today's Daily, and then any game's."""
    of_games = [board for rules_id in RULESETS for board in boards.boards_in(rules_id)]
    candidates = [Board(), Board(boards.DAILY), *of_games, Board(boards.STREAK)]
    return _first_occupied(candidates, ranking.occupied([board.key for board in candidates]))


def _boards_by_game(shown: Board) -> dict[str, Board]:
    others = {
        rules_id: boards.boards_in(rules_id, shown.kind, shown.period) for rules_id in RULESETS
    } | {shown.rules: [shown]}
    occupied = ranking.occupied([board.key for game in others.values() for board in game])
    return {rules_id: _first_occupied(game, occupied) for rules_id, game in others.items()}


def tabs_for(shown: Board, *, accounts_only: bool) -> Tabs:
    today = boards.utc_today()

    def tab(name: str, label: object, board: Board) -> Tab:
        url = address(board, accounts_only=accounts_only)
        return Tab(name, str(label), url, board.key == shown.key)

    def day_url(day: date) -> str:
        return address(replace(shown, day=day), accounts_only=accounts_only)

    kinds = [
        tab(
            f"board-{kind}",
            label,
            shown if kind == shown.kind else replace(shown, kind=kind, day=today),
        )
        for kind, label in boards.KINDS.items()
    ]
    if not shown.is_of_a_game:
        daily = shown.kind == boards.DAILY
        before = day_url(shown.day - timedelta(days=1)) if daily and shown.day > date.min else ""
        after = day_url(shown.day + timedelta(days=1)) if daily and shown.day < today else ""
        return Tabs(kinds, [], [], [], [], before, after)
    sizes = RULESETS[shown.rules].table_sizes
    return Tabs(
        kinds,
        games=[
            tab(f"rules-{rules_id}", _(RULESETS[rules_id].name), board)
            for rules_id, board in _boards_by_game(shown).items()
        ],
        sizes=[tab(f"players-{n}", n, replace(shown, size=n)) for n in sizes if len(sizes) > 1],
        opponents=[
            tab(f"opponent-{bot.id}", _(bot.name), replace(shown, opponent=bot.id))
            for bot in bots_for(shown.rules)
        ],
        periods=[
            tab(f"period-{period}", label, replace(shown, period=period))
            for period, label in boards.PERIODS.items()
        ],
        day_before="",
        day_after="",
    )
