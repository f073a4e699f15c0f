"""Reading a board: its pages, a player's place, and a search by name."""

from dataclasses import dataclass

from django.db import connection
from django.db.models import Q, QuerySet

from games.players.models import Player
from games.players.names import name_key
from leaderboard import standings
from leaderboard.models import Standing

PAGE_SIZE = 25
ORDER = ("-value", "reached_at", "player_id")  # the earlier first on a tie


@dataclass(frozen=True)
class Page:
    rows: list[Standing]
    number: int
    has_next: bool
    own: Standing | None  # with a rank only if it is listed

    @property
    def own_is_elsewhere(self) -> bool:
        return self.own is not None and self.own not in self.rows


def listed(board: str, accounts_only: bool = False) -> QuerySet[Standing]:
    rows = Standing.objects.filter(board=board, listed=True)
    return rows.filter(guest=False) if accounts_only else rows


def _with_details(board: str, ranks: dict[int, int]) -> list[Standing]:
    rows = Standing.objects.filter(board=board, player__in=ranks)
    found = list(rows.select_related("player", "score__hand"))
    for row in found:
        row.rank = ranks[row.player_id]
    return sorted(found, key=lambda row: row.rank)


def _stretch(board: str, skip: int, count: int, accounts_only: bool = False) -> list[Standing]:
    # Skipping happens in the index alone; only the rows shown are joined to anything.
    players = listed(board, accounts_only).order_by(*ORDER).values_list("player_id", flat=True)
    ranked = enumerate(players[skip : skip + count], skip + 1)
    return _with_details(board, {player: rank for rank, player in ranked})


def top(board: str, count: int) -> list[Standing]:
    standings.lift_expired_bans()
    return _stretch(board, 0, count)


def place(board: str, player: Player | None, accounts_only: bool = False) -> Standing | None:
    mine = Standing.objects.filter(board=board, player=player)
    own = mine.select_related("player", "score__hand").first() if player else None
    if own and own.listed and not (accounts_only and own.guest):
        rows = listed(board, accounts_only)
        earlier = Q(reached_at__lt=own.reached_at) | Q(player_id__lt=own.player_id)
        # Two counts, as each is one unbroken stretch of the index.
        tied = rows.filter(earlier, value=own.value, reached_at__lte=own.reached_at)
        own.rank = 1 + rows.filter(value__gt=own.value).count() + tied.count()
    return own


# The names are found first, and the board is then read no further than the lowest of them.
# Their places in an array cost a third of what row_number() does.
_SEARCH = """
    WITH board AS NOT MATERIALIZED (
        SELECT player_id, value, reached_at FROM leaderboard_standing
        WHERE board = %s AND listed AND NOT (guest AND %s)
    ), found AS (
        SELECT player_id, value FROM board JOIN players_player ON id = player_id
        WHERE name_key LIKE %s ORDER BY value DESC, reached_at, player_id OFFSET %s LIMIT %s
    )
    SELECT player_id, array_position(ARRAY(
        SELECT player_id FROM board WHERE value >= (SELECT min(value) FROM found)
        ORDER BY value DESC, reached_at, player_id
    ), player_id) FROM found
"""


def _found(board: str, skip: int, count: int, accounts_only: bool, name: str) -> list[Standing]:
    pattern = f"%{connection.ops.prep_for_like_query(name_key(name))}%"
    with connection.cursor() as cursor:
        cursor.execute(_SEARCH, [board, accounts_only, pattern, skip, count])
        return _with_details(board, dict(cursor.fetchall()))


def page(
    board: str, number: int, player: Player | None, accounts_only: bool = False, name: str = ""
) -> Page:
    """The page of that number, or the last one if there are fewer."""
    standings.lift_expired_bans()

    def rows_of(number: int) -> list[Standing]:
        where = (board, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1, accounts_only)
        return _found(*where, name) if name else _stretch(*where)

    rows = rows_of(number)
    if not rows and number > 1:  # the only time that a whole board is counted
        matching = listed(board, accounts_only).filter(player__name_key__contains=name_key(name))
        number = max(1, -(-matching.count() // PAGE_SIZE))
        rows = rows_of(number)
    own = place(board, player, accounts_only)
    return Page(rows[:PAGE_SIZE], number, len(rows) > PAGE_SIZE, own)
