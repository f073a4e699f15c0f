"""The ways from one board to the others. Where there is a choice, they lead to one with players."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from leaderboard import boards, ranking
from leaderboard.boards import Board
from leaderboard.forms import Choice


@dataclass(frozen=True)
class Tab:
    id: str  # so that focus survives a swap
    label: str
    url: str
    current: bool


@dataclass(frozen=True)
class Tabs:
    kinds: list[Tab]
    circles: list[Tab]  # everyone, or friends
    games: list[Tab]
    sizes: list[Tab]
    opponents: list[Tab]
    periods: list[Tab]
    day_before: str
    day_after: str


def parameters(board: Board) -> dict[str, str]:
    if board.is_of_ratings:
        return {"board": board.kind, "rules": board.rules}
    if board.is_against_bots:
        table = {"rules": board.rules, "players": str(board.size), "opponent": board.opponent}
        return {"board": board.kind, **table, "period": board.period}
    return {"board": board.kind} | ({"day": str(board.day)} if board.kind == boards.DAILY else {})


def address(board: Board, *, accounts_only: bool = False, friends_only: bool = False) -> str:
    switches = {"accounts": accounts_only, "friends": friends_only}
    query = parameters(board) | {name: "on" for name, is_on in switches.items() if is_on}
    return reverse("leaderboard", query=query)


def circles(everyone_url: str, friends_url: str, *, friends_only: bool) -> list[Tab]:
    return [
        Tab("circle-everyone", _("Everyone"), everyone_url, not friends_only),
        Tab("circle-friends", _("Friends"), friends_url, friends_only),
    ]


def _first_occupied(candidates: list[Board], occupied: set[str]) -> Board:
    return next((board for board in candidates if board.key in occupied), candidates[0])


def opening_board() -> Board:
    """The first with players: the first game's usual one, today's Daily, and then any game's."""
    of_games = [board for rules_id in RULESETS for board in boards.boards_in(rules_id)]
    rated = [Board(boards.RATING, rules_id) for rules_id in RULESETS]
    candidates = [Board(), Board(boards.DAILY), *of_games, *rated, Board(boards.STREAK)]
    return _first_occupied(candidates, ranking.occupied([board.key for board in candidates]))


def _boards_by_game(shown: Board) -> dict[str, Board]:
    others = {
        rules_id: boards.boards_in(rules_id, shown.kind, shown.period) for rules_id in RULESETS
    } | {shown.rules: [shown]}
    occupied = ranking.occupied([board.key for game in others.values() for board in game])
    return {rules_id: _first_occupied(game, occupied) for rules_id, game in others.items()}


def tabs_for(choice: Choice) -> Tabs:
    shown, today = choice.board, boards.utc_today()

    def url(board: Board, friends_only: bool = choice.friends_only) -> str:
        return address(board, accounts_only=choice.accounts_only, friends_only=friends_only)

    def tab(name: str, label: object, board: Board) -> Tab:
        return Tab(name, str(label), url(board), board.key == shown.key)

    def day_url(day: date) -> str:
        return url(replace(shown, day=day))

    kinds = [
        tab(
            f"board-{kind}",
            label,
            shown if kind == shown.kind else replace(shown, kind=kind, day=today),
        )
        for kind, label in boards.KINDS.items()
    ]
    who = circles(url(shown, False), url(shown, True), friends_only=choice.friends_only)
    if not shown.is_of_a_game:
        daily = shown.kind == boards.DAILY
        before = day_url(shown.day - timedelta(days=1)) if daily and shown.day > date.min else ""
        after = day_url(shown.day + timedelta(days=1)) if daily and shown.day < today else ""
        return Tabs(kinds, who, [], [], [], [], before, after)
    games = [
        tab(f"rules-{rules_id}", _(RULESETS[rules_id].name), board)
        for rules_id, board in _boards_by_game(shown).items()
    ]
    if not shown.is_against_bots:
        return Tabs(kinds, who, games, [], [], [], "", "")
    sizes = RULESETS[shown.rules].table_sizes
    return Tabs(
        kinds,
        who,
        games,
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
