"""Reading a board: its pages, a player's place, and a search by name."""

from dataclasses import dataclass
from itertools import islice

from django.db import connection, transaction
from django.db.models import Q, QuerySet

from games.players.models import Player
from games.players.names import search_key
from leaderboard import standings
from leaderboard.models import Standing

PAGE_SIZE = 25
ORDER = ("-value", "reached_at", "player_id")  # the earlier first on a tie
# One step into the index for each board. DISTINCT would read all their rows.
_OCCUPIED = """
    SELECT key FROM unnest(%s::text[]) key, LATERAL (
        SELECT FROM leaderboard_standing WHERE board = key AND listed
        ORDER BY value DESC LIMIT 1
    ) best
"""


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


def with_details(board: str, ranks: dict[int, int]) -> list[Standing]:
    rows = Standing.objects.filter(board=board, player__in=ranks)
    found = list(rows.select_related("player", "score__hand"))
    for row in found:
        row.rank = ranks[row.player_id]
    return sorted(found, key=lambda row: row.rank)


def _stretch(rows: QuerySet[Standing], skip: int, count: int) -> dict[int, int]:
    """Some players, in order, each with their place among these rows."""
    # Skipping happens in the index alone; only the rows shown are joined to anything.
    players = rows.order_by(*ORDER).values_list("player_id", flat=True)[skip : skip + count]
    return {player: rank for rank, player in enumerate(players, skip + 1)}


def top(board: str, count: int) -> list[Standing]:
    standings.lift_expired_bans()
    return with_details(board, _stretch(listed(board), 0, count))


def occupied(boards: list[str]) -> set[str]:
    """Those of the boards that list anyone."""
    with connection.cursor() as cursor:
        cursor.execute(_OCCUPIED, [boards])
        return {board for (board,) in cursor.fetchall()}


def row_of(board: str, player: Player | None) -> Standing | None:
    mine = Standing.objects.filter(board=board, player=player)
    return mine.select_related("player", "score__hand").first() if player else None


def place(board: str, player: Player | None, accounts_only: bool = False) -> Standing | None:
    own = row_of(board, player)
    if own and own.listed and not (accounts_only and own.guest):
        rows = listed(board, accounts_only)
        earlier = Q(reached_at__lt=own.reached_at) | Q(player_id__lt=own.player_id)
        # Two counts, as each is one unbroken stretch of the index.
        tied = rows.filter(earlier, value=own.value, reached_at__lte=own.reached_at)
        own.rank = 1 + rows.filter(value__gt=own.value).count() + tied.count()
    return own


# The board is read once, and no further than the lowest of the players.
# Their places in an array cost a third of what row_number() does.
_RANKS = """
    WITH board AS NOT MATERIALIZED (
        SELECT player_id, value, reached_at FROM leaderboard_standing
        WHERE board = %s AND listed AND NOT (guest AND %s)
    ), wanted AS (
        SELECT player_id, value FROM board WHERE player_id = ANY(%s)
    )
    SELECT player_id, array_position(ARRAY(
        SELECT player_id FROM board WHERE value >= (SELECT min(value) FROM wanted)
        ORDER BY value DESC, reached_at, player_id
    ), player_id) FROM wanted
"""


def _turn_to(number: int, rows: QuerySet[Standing]) -> tuple[int, dict[int, int], bool]:
    """The page's number, its players' places, and whether more follow."""
    places = _stretch(rows, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    if not places and number > 1:  # the only time that a whole board is counted
        number = max(1, -(-rows.count() // PAGE_SIZE))
        places = _stretch(rows, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    return number, dict(islice(places.items(), PAGE_SIZE)), len(places) > PAGE_SIZE


def _search(board: str, number: int, player: Player | None, accounts_only: bool, name: str) -> Page:
    rows = listed(board, accounts_only).filter(player__search_key__contains=search_key(name))
    with transaction.atomic(), connection.cursor() as cursor:
        # A prepared plan that suits a common name reads the whole board for a rare one.
        cursor.execute("SET LOCAL plan_cache_mode = force_custom_plan")
        number, shown, has_next = _turn_to(number, rows)
        wanted = [*shown, player.pk] if player else [*shown]
        cursor.execute(_RANKS, [board, accounts_only, wanted])
        ranked = with_details(board, dict(cursor.fetchall()))
    own = next((row for row in ranked if row.player == player), None) or row_of(board, player)
    return Page([row for row in ranked if row.player_id in shown], number, has_next, own)


def page(
    board: str, number: int, player: Player | None, accounts_only: bool = False, name: str = ""
) -> Page:
    """The page of that number, or the last one if there are fewer."""
    standings.lift_expired_bans()
    if name:
        return _search(board, number, player, accounts_only, name)
    number, shown, has_next = _turn_to(number, listed(board, accounts_only))
    return Page(with_details(board, shown), number, has_next, place(board, player, accounts_only))
