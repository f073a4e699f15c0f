"""Table talk: set phrases only, so there is no free text to moderate."""

from datetime import timedelta

from django.utils import timezone

from games.play.models import Seat
from games.play.sitting import Sitting
from games.players import limits
from games.players.refusals import Refusal

PHRASES = {
    "hello": "Hello!",
    "luck": "Good luck",
    "nice": "Nicely played",
    "close": "So close!",
    "thanks": "Thank you",
    "moment": "One moment",
    "game": "Good game",
}
HEARD_FOR = timedelta(seconds=8)


def say(sitting: Sitting, seat: Seat, phrase: str) -> None:
    if phrase not in PHRASES or not sitting.table.live:
        raise Refusal("That isn't one of this table's phrases.")
    limits.spend("talk", seat.player_id)
    sitting.change_seat(seat, phrase=phrase, spoke_at=timezone.now())


def saying(seat: Seat) -> str:
    fresh = seat.spoke_at is not None and timezone.now() - seat.spoke_at < HEARD_FOR
    return PHRASES[seat.phrase] if fresh else ""
