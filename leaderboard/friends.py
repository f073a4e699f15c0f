"""A board narrowed to a club, or to the reader and those they follow, ranked among themselves."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from games.players.friends import related
from games.players.models import Player, RelationKind
from games.players.names import search_key
from leaderboard import ranking, standings


@dataclass(frozen=True)
class FriendsPage(ranking.Page):
    follows_anyone: bool
    lists_friends: bool


def among(board: str, players: Collection[int], reader: Player | None) -> ranking.Page:
    """The best of a few hundred players at most, ranked among themselves."""
    standings.lift_expired_bans()
    rows = ranking.listed(board).filter(player__in=players).order_by(*ranking.ORDER)
    ranks = {pk: rank for rank, pk in enumerate(rows.values_list("player_id", flat=True), 1)}
    best = ranking.with_details(board, dict(islice(ranks.items(), ranking.PAGE_SIZE)))
    own = ranking.row_of(board, reader) if reader and reader.pk in ranks else None
    if own:
        own.rank = ranks[own.player_id]
    return ranking.Page(best, 1, False, own)


def page(
    board: str,
    number: int,
    player: Player | None,
    accounts_only: bool = False,
    name: str = "",
    size: int | None = None,
) -> FriendsPage:
    """The page of that number, or the last one if there are fewer."""
    standings.lift_expired_bans()
    size, reader = size or ranking.PAGE_SIZE, player.pk if player else 0
    followed = list(related(reader, RelationKind.FOLLOW).values_list("pk", flat=True))
    rows = ranking.listed(board, accounts_only).filter(player__in=[reader, *followed])
    # A few hundred at most, so they are all read.
    in_order = rows.order_by(*ranking.ORDER).values_list("player_id", "player__search_key")
    ranks = {pk: rank for rank, (pk, _) in enumerate(in_order, 1)}
    wanted = search_key(name)
    found = [pk for pk, key in in_order if wanted in key]
    number = min(number, max(1, -(-len(found) // size)))
    shown = found[(number - 1) * size : number * size]
    if (own := ranking.row_of(board, player)) and reader in ranks:
        own.rank = ranks[reader]
    return FriendsPage(
        ranking.with_details(board, {pk: ranks[pk] for pk in shown}),
        number,
        len(found) > number * size,
        own,
        follows_anyone=bool(followed),
        lists_friends=bool(ranks.keys() - {reader}),
    )
