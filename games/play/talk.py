"""Table talk: set phrases only, so there is no free text to moderate."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.play.models import Seat
from games.play.reasons import TableReason
from games.play.table_state import TableState
from games.play.versions import once
from games.players import limits
from games.players.refusals import Refusal

PHRASES = {
    "hello": _("Hello!"),
    "luck": _("Good luck"),
    "nice": _("Nicely played"),
    "close": _("So close!"),
    "thanks": _("Thank you"),
    "moment": _("One moment"),
    "game": _("Good game"),
}
HEARD_FOR = timedelta(seconds=8)


def say(table_state: TableState, seat: Seat, version: int | None, phrase: str) -> None:
    with once(table_state, seat, version):
        if phrase not in PHRASES or not table_state.table.live:
            raise Refusal(TableReason.NO_SUCH_PHRASE)
        if table_state.forbids_signals:
            raise Refusal(TableReason.NO_SIGNALS)
        limits.spend("talk", seat.player_id)
        table_state.change(seat, phrase=phrase, spoke_at=timezone.now())


def saying(seat: Seat) -> str:
    """The code of the seat's phrase, for as long as it is heard."""
    fresh = seat.spoke_at is not None and timezone.now() - seat.spoke_at < HEARD_FOR
    return seat.phrase if fresh else ""
