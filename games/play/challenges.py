"""A challenge: a table for two whose second seat is kept for one player."""

from django.db.models import OuterRef, QuerySet, Subquery

from games.play import endings, news, seating
from games.play.models import Closing, Seat, Table
from games.play.reasons import TableReason
from games.play.table_state import Stage, TableState
from games.players import friends
from games.players.refusals import Refusal


def waiting_for(player_id: int | None) -> QuerySet[Table]:
    """The latest first."""
    tables = seating.open_live_tables().filter(challenged=player_id or 0)
    host = Seat.objects.filter(table=OuterRef("pk"), number=OuterRef("host")).values("player")
    tables = tables.exclude(seats__player=player_id or 0).annotate(challenger=Subquery(host))
    return tables.filter(~friends.blocked_with(player_id, "challenger")).order_by("-pk")


def decline(table_state: TableState, player_id: int | None) -> None:
    kept_for_them = player_id and table_state.table.challenged_id == player_id
    if (
        not kept_for_them
        or table_state.stage is not Stage.GATHERING
        or table_state.seat_of(player_id)
    ):
        raise Refusal(TableReason.NO_CHALLENGE)
    news.declined(table_state, player_id)
    endings.close_table(table_state, Closing.DECLINED)
