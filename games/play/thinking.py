"""The turns of bots that think outside requests. Nothing is stored until a turn is whole."""

from contextlib import suppress

from games.bots.roster import BOTS
from games.play import hands, services
from games.play.models import Match, Table
from games.play.table_state import TableState
from games.players.refusals import Refusal
from games.rules.state import HandState


def play_waiting() -> None:
    """The longest wait first."""
    waiting = Match.objects.filter(thinking_since__isnull=False).order_by("thinking_since")
    while slugs := list(waiting.values_list("table__slug", flat=True)):
        for slug in slugs:
            with suppress(Table.DoesNotExist, Refusal):  # its player was deleted, or merged
                _play_turn(slug)


def _thought_out(now: TableState) -> list[HandState]:
    """The cards after each move of the turn."""
    cards, turn = now.cards, []
    while not cards.result and cards.to_move == now.cards.to_move:
        cards = hands.after_move_by(BOTS[now.match.bot], now, cards)
        turn.append(cards)
    return turn


def _play_turn(slug: str) -> None:
    # With no lock, so that the table answers meanwhile.
    seen = TableState.load(Table.objects.get(slug=slug))
    turn = _thought_out(seen) if seen.is_whole and seen.match.thinking_since else []
    # The turn may give a solo player a score, and players are locked before tables.
    solo = None if seen.table.live else seen.seats[0].player_id
    with services.changing(slug, solo) as now:
        if now.match.thinking_since and now.table.cards_version == seen.table.cards_version:
            for cards in turn:
                hands.play_for_mover(now, cards)
