"""Keeping each player's row on each board in step with the scores."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.players.models import Player
from games.rules.rulesets import RULESETS
from leaderboard import boards, ladder, rating_board
from leaderboard.models import Score, Standing

# The Daily enters these itself, as a loss or a streak has no score to make them from.
DAILY_BOARDS = Q(board__startswith=boards.DAILY) | Q(board=boards.STREAK)
LADDERS = Q(board__startswith=boards.LADDER)


class Entry(NamedTuple):
    board: str
    value: int
    reached_at: datetime
    score_id: int | None = None
    expires_at: datetime | None = None


# One statement, as it runs inside a move. A match adds to its count; anything else must be better.
# FOR SHARE waits for a moderator who is rebuilding this player, so a new row cannot miss a ban.
_ENTER = f"""
    WITH player AS (SELECT * FROM players_player WHERE id = %s FOR SHARE), entered AS (
        INSERT INTO leaderboard_standing AS old
            (board, value, reached_at, score_id, expires_at, player_id, guest, listed)
        SELECT entry.*, player.id, player.user_id IS NULL, true
        FROM player,
            unnest(%s::text[], %s::int[], %s::timestamptz[], %s::bigint[], %s::timestamptz[]) entry
        ON CONFLICT (player_id, board) DO UPDATE SET
            value = excluded.value
                + CASE WHEN old.board ^@ '{boards.MATCHES}' THEN old.value ELSE 0 END,
            reached_at = excluded.reached_at,
            score_id = excluded.score_id
        WHERE excluded.value > old.value OR old.board ^@ '{boards.MATCHES}'
    )
    SELECT id, private, is_bot, banned_until FROM player
"""


def _is_listed(player: Player) -> bool:
    """On people's boards."""
    return not (player.private or player.is_banned or player.is_bot)


@transaction.atomic(savepoint=False)
def enter(player_id: int, entries: Iterable[Entry]) -> None:
    if columns := [list(column) for column in zip(*entries, strict=True)]:
        for player in Player.objects.raw(_ENTER, [player_id, *columns]):
            if not _is_listed(player):
                player.standings.filter(~LADDERS, listed=True).update(listed=False)


def entries_of(score: Score) -> list[Entry]:
    return [
        Entry(board.key, score.points, score.won_at, score.pk, board.ends_at)
        if board.kind == boards.HAND
        else Entry(board.key, 1, score.won_at, None, board.ends_at)
        for board in boards.boards_of(score)
    ]


@transaction.atomic
def rebuild(player: Player) -> None:
    """Makes a player's standings anew from scores and ratings, and relists the Daily's."""
    player = Player.objects.lock(player.pk)
    ratings = rating_board.lock_ratings([player.pk])
    rows: dict[str, Entry] = {}
    for score in player.scores.filter(day=None, hidden=False).order_by("won_at", "pk").iterator():
        for entry in entries_of(score):
            old = rows.get(entry.board)
            if old and entry.board.startswith(boards.MATCHES):
                rows[entry.board] = entry._replace(value=old.value + 1)
            elif not old or entry.value > old.value:
                rows[entry.board] = entry
    now = timezone.now()
    entries = [entry for entry in rows.values() if not entry.expires_at or entry.expires_at > now]
    player.standings.exclude(DAILY_BOARDS).delete()
    player.standings.update(guest=player.is_guest, listed=_is_listed(player))
    player.standings.filter(score__hidden=True).update(listed=False)
    enter(player.pk, entries)
    rating_board.relist(ratings)
    ladder.relist(player, RULESETS)


def lift_expired_bans() -> None:
    """A ban's end is a column, enforced whenever a board is asked for."""
    expired = Player.objects.filter(banned_until__lte=timezone.now())
    for player in expired:
        with transaction.atomic():
            if expired.filter(pk=player.pk).update(banned_until=None):
                rebuild(player)


def clear_past_periods() -> None:
    rating_board.drop_lapsed()
    periods = Standing.objects.exclude(board__startswith=boards.RATING)
    periods.filter(expires_at__lt=timezone.now()).delete()
