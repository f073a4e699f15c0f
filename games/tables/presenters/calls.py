"""The banner that tells a player, on any page, of a match that needs them."""

from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.translation import gettext as _

from games.play import challenges, presence, timed_games
from games.play.models import Arrival, Seat, Table
from games.play.visibility import visible_to
from games.players.identity import identity_of
from games.ratings import queue
from games.ratings.models import Seek


@dataclass(frozen=True)
class Call:
    kind: str = ""  # "paired", "challenge", "missed" or "seeking"
    words: str = ""
    url: str = ""
    urgent: bool = False  # The page asks again soon, which also keeps a seek alive.

    @property
    def key(self) -> str:
        return f"{self.kind}{self.url}{'!' * self.urgent}"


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


def _to_challenge(table: Table) -> Call:
    match, host = table.matches.get(current=True), table.seats.get(number=table.host)
    values = {"name": identity_of(host.player), "game": _(match.rules.name)}
    words = _("%(name)s challenges you to %(game)s.") % values
    return Call("challenge", words, table.get_absolute_url())


def _to_a_table(player_id: int, path: str) -> Call | None:
    """A clock that is running comes first, then a match that has begun, then a challenge."""
    seats = timed_games.seats_in_play([player_id]).filter(visible_to(player_id, "table"))
    elsewhere = [s for s in seats.select_related("table") if s.table.get_absolute_url() != path]
    timed = set(timed_games.seats_of([player_id])) if elsewhere else set()
    for seat in sorted(elsewhere, key=lambda seat: seat not in timed):
        if seat in timed or seat.arrival != Arrival.ARRIVED:
            return _to_match(seat, timed=seat in timed)
    table = challenges.waiting_for(player_id).first()
    return _to_challenge(table) if table and table.get_absolute_url() != path else None


def call_for(player_id: int | None, seek: Seek | None, path: str) -> Call:
    """The most urgent call. `path` is the page that the player is on."""
    seeking = seek is not None and not seek.table_id and path != reverse("seek")
    if player_id and (call := _to_a_table(player_id, path)):
        return replace(call, urgent=call.urgent or seeking)
    missed = queue.missed_pairing(seek) if seek else None
    if missed and missed.no_show:
        words = _("You made no move in time, so your match was called off and the search stopped.")
        return Call("missed", words, reverse("lobby"))
    return Call("seeking", _("Finding an opponent…"), urgent=True) if seeking or missed else Call()
