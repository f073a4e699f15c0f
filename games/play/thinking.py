"""The turns of bots that think outside requests. Nothing is stored until a turn is whole."""

from contextlib import suppress

from django.db.models import QuerySet

from games.bots.roster import BOTS
from games.play import hands, services
from games.play.models import Match, Table
from games.play.table_state import TableState
from games.players.refusals import Refusal
from games.rules.state import HandState


def waiting() -> QuerySet[Match, str]:
    """The tables' slugs, the longest wait first."""
    thinking = Match.objects.filter(thinking_since__isnull=False).order_by("thinking_since")
    return thinking.values_list("table__slug", flat=True)


def _thought_out(table_state: TableState) -> list[HandState]:
    """The cards after each move of the turn."""
    cards, turn = table_state.cards, []
    while not cards.result and cards.to_move == table_state.cards.to_move:
        cards = hands.after_move_by(BOTS[table_state.match.bot], table_state, cards)
        turn.append(cards)
    return turn


def play_turn(key: str) -> None:
    with suppress(Refusal):  # Its player was deleted, or merged into an account.
        _play_turn(key)


def _play_turn(slug: str) -> None:
    # The bot thinks with no lock held, so that the table answers meanwhile.
    seen = TableState.load(Table.objects.get(slug=slug))
    turn = _thought_out(seen) if seen.is_whole and seen.match.thinking_since else []
    # The turn may give a solo player a score, and players are locked before tables.
    solo = None if seen.table.live else seen.seats[0].player_id
    with services.changing(slug, solo) as table_state:
        if (
            table_state.match.thinking_since
            and table_state.table.cards_version == seen.table.cards_version
        ):
            for cards in turn:
                hands.play_for_mover(table_state, cards)
