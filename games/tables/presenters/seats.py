"""Who is in each seat, as one visitor may know it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.play import names, seating, talk
from games.play.models import Presence, Seat
from games.play.table_state import Stage, TableState
from games.players.templatetags.emblems import bot_emblem, emblem


@dataclass(frozen=True, kw_only=True)
class Sitter:
    number: int
    name: str
    emblem: SafeString
    own: bool
    is_bot: bool
    host: bool
    ready: bool
    score: int
    presence: str  # a class; "" where it is not shown
    presence_words: str
    may_be_replaced: bool  # the reader can let a bot stand in
    says: str
    spoke_at: str  # tells one phrase from the next


def _presence(now: TableState, seat: Seat) -> tuple[str, str]:
    if seat.is_bot or not now.table.live:
        return "", ""
    if seating.has_resigned(now, seat):
        return "away", _("resigned")
    if not seat.played_by_person:
        return "away", _("bot playing") if now.stage is Stage.PLAYING else _("has left")
    return ("connected", _("connected")) if seat.connected else ("offline", _("offline"))


def sitters(now: TableState, reader: Seat | None) -> list[Sitter]:
    insider = reader is not None
    hears = reader is None or reader.player is None or reader.player.talk
    may_replace = reader is not None and not reader.away and now.stage is Stage.PLAYING
    found = []
    for seat in now.seats:
        phrase = talk.saying(seat) if hears else ""
        presence, presence_words = _presence(now, seat)
        shown_id = None if names.is_hidden(seat, insider=insider) else seat.player_id
        gone = seat.played_by_person and seat.presence == Presence.GONE
        found.append(
            Sitter(
                number=seat.number,
                name=names.name_of(seat, now.match, insider=insider),
                emblem=bot_emblem(seat.number) if seat.is_bot else emblem(shown_id),
                own=seat is reader,
                is_bot=seat.is_bot,
                host=seat.number == now.table.host,
                ready=seat.ready,
                score=now.match.totals[seat.number] if now.match.totals else 0,
                presence=presence,
                presence_words=presence_words,
                may_be_replaced=may_replace and gone,
                says=str(talk.PHRASES[phrase]) if phrase else "",
                spoke_at=seat.spoke_at.isoformat() if phrase and seat.spoke_at else "",
            )
        )
    return found
