"""The banner that tells a player, on any page, of a running clock or an urgent message."""

from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.translation import gettext as _

from games.inbox.kinds import kind_of
from games.inbox.reading import Shown, shown, unread_elsewhere
from games.play import presence, timed_games
from games.play.models import Arrival, Seat
from games.play.visibility import visible_to
from games.ratings import queue
from games.ratings.models import Seek


@dataclass(frozen=True)
class Call:
    kind: str = ""  # "paired", "seeking", or the code of its message
    words: str = ""
    url: str = ""
    urgent: bool = False  # The page asks again soon, which also keeps a seek alive.
    message: Shown | None = None
    unread: int = 0

    @property
    def key(self) -> str:
        message = self.message.id if self.message else ""
        return f"{self.kind}{self.url}{message}{'!' * self.urgent}{self.unread or ''}"


def _to_match(seat: Seat, *, timed: bool) -> Call:
    presence.note_called(seat)
    match = seat.table.matches.get(current=True)
    if not timed:
        words = _("Your match has begun.")
    elif match.policy.arranged:
        words = _("Your tournament game is on, and the clock is running.")
    else:
        words = _("Your match is on, and the clock is running.")
    return Call("paired", words, seat.table.get_absolute_url(), urgent=timed)


def _to_a_table(player_id: int, path: str) -> Call | None:
    """A clock that is running comes first, and then a match that has begun."""
    seats = timed_games.seats_in_play([player_id]).filter(visible_to(player_id, "table"))
    elsewhere = [s for s in seats.select_related("table") if s.table.get_absolute_url() != path]
    timed = set(timed_games.seats_of([player_id])) if elsewhere else set()
    for seat in sorted(elsewhere, key=lambda seat: seat not in timed):
        if seat in timed or seat.arrival != Arrival.ARRIVED:
            return _to_match(seat, timed=seat in timed)
    return None


def call_for(player_id: int | None, seek: Seek | None, path: str) -> Call:
    """The most urgent call. `path` is the page that the player is on."""
    seeking = seek is not None and not seek.table_id and path != reverse("seek")
    seeking |= bool(seek and (missed := queue.missed_pairing(seek)) and not missed.no_show)
    unread = unread_elsewhere(player_id, path)
    call = _to_a_table(player_id, path) if player_id else None
    if not call and (first := next((each for each in unread if kind_of(each).urgent), None)):
        call = Call(first.code, message=shown(first))
    call = call or (Call("seeking", _("Finding an opponent…")) if seeking else Call())
    return replace(call, urgent=call.urgent or seeking, unread=len(unread))
