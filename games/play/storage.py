"""Reading a table, its seats and its current hand, and adding moves."""

from django.db import connection

from games.play.models import Hand, Seat, Table
from games.play.rows import columns, fetch, take
from games.players.models import Player

_TABLE = f"SELECT {columns(Table)} FROM play_table WHERE slug = %s"
# Apart from the table's own query: one that waits for a lock sees other rows as they were before.
_SEATS_AND_HAND = f"""
    SELECT {columns(Seat)}, {columns(Player)}, {columns(Hand)},
        ARRAY(SELECT notation FROM play_move m WHERE hand_id = play_hand.id ORDER BY m.number)
    FROM play_seat
    LEFT JOIN players_player ON players_player.id = player_id
    LEFT JOIN play_hand ON play_hand.table_id = play_seat.table_id AND play_hand.number = %s
        AND play_seat.number = 0
    WHERE play_seat.table_id = %s ORDER BY play_seat.number
"""


def table_named(slug: str, *, lock: bool) -> Table:
    for row in fetch(_TABLE + " FOR NO KEY UPDATE" * lock, slug):
        table: Table = take(Table, row)
        return table
    raise Table.DoesNotExist


def seats_and_hand(table: Table) -> tuple[list[Seat], Hand | None]:
    """The hand comes with seat 0, which is never empty after a deal."""
    seats, current = [], None
    for row in fetch(_SEATS_AND_HAND, table.hand_number, table.pk):
        seat = take(Seat, row)
        seat.table, seat.player = table, take(Player, row)
        seats.append(seat)
        if hand := take(Hand, row):
            current, hand.table, hand.notations = hand, table, next(row)
    if table.hand_number and not current:
        raise Table.DoesNotExist  # deleted, with its player, since it was read
    return seats, current


def add_moves(hand: Hand, first: int, notations: list[str]) -> None:
    rows = [(hand.pk, number, notation) for number, notation in enumerate(notations, first)]
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO play_move (hand_id, number, notation) VALUES "
            + ", ".join(["(%s, %s, %s)"] * len(rows)),
            [value for row in rows for value in row],
        )
