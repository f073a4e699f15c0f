"""What the board's page and the table's note of a place may show."""

from dataclasses import dataclass, replace
from datetime import date

from django.utils.translation import gettext as _

from games.bots.roster import BOTS
from games.players.models import Player
from games.players.names import is_generated
from games.rules.rulesets import RULESETS
from leaderboard import boards, friends, ranking, rating_board, tabs
from leaderboard.forms import Choice
from leaderboard.models import Score


@dataclass(frozen=True, kw_only=True)
class BoardPage:
    choice: Choice
    parameters: dict[str, str]  # those that name the board
    url: str  # of the board, with no search
    game: str
    opponent: str
    unit: str
    today: date
    tabs: tabs.Tabs
    standings: ranking.Page
    unlisted: str  # why the reader is not on a Ratings board


@dataclass(frozen=True, kw_only=True)
class Place:
    hidden: bool
    rank: int | None  # of all time; None for a player who is not listed
    rank_today: int | None
    best: int
    is_best: bool
    board_url: str
    table_url: str
    offers_name: bool


def _with_own_rating(page: ranking.Page, player: Player, rules_id: str) -> tuple[ranking.Page, str]:
    """For a reader who has no row on the board: their rating all the same, and the reason."""
    rating = player.ratings.filter(rules_id=rules_id).first()
    why = rating_board.why_unlisted(player, rating)
    own = rating_board.row_of(rating, listed=False) if rating else None
    return replace(page, own=own), _(why.value) if why else ""


def board_page(choice: Choice, player: Player | None) -> BoardPage:
    board, accounts_only = choice.board, choice.accounts_only
    if board.kind == boards.RATING:
        rating_board.drop_lapsed()
    read = friends.page if choice.friends_only else ranking.page
    page, unlisted = read(board.key, choice.page, player, accounts_only, choice.search), ""
    if board.kind == boards.RATING and player and not page.own:
        page, unlisted = _with_own_rating(page, player, board.rules)
    return BoardPage(
        choice=choice,
        standings=page,
        unlisted=unlisted,
        parameters=tabs.parameters(board),
        url=tabs.address(board, accounts_only=accounts_only, friends_only=choice.friends_only),
        game=_(RULESETS[board.rules].name),
        opponent=_(BOTS[board.opponent].as_opponent),
        unit=str(boards.UNITS[board.kind]),
        today=boards.utc_today(),
        tabs=tabs.tabs_for(choice),
    )


def has_no_chosen_name(player: Player) -> bool:
    return player.is_guest and is_generated(player.name)


def place_of(score: Score) -> Place:
    board = boards.board_of(score)
    ever = ranking.place(board.key, score.player)
    today = ranking.place(boards.board_of(score, period="today").key, score.player)
    is_best = ever is not None and ever.score_id == score.pk
    return Place(
        hidden=score.hidden,
        rank=getattr(ever, "rank", None),
        rank_today=getattr(today, "rank", None),
        best=ever.value if ever else 0,
        is_best=is_best,
        board_url=tabs.address(board),
        table_url=score.hand.match.table.get_absolute_url(),
        offers_name=is_best and has_no_chosen_name(score.player),
    )
