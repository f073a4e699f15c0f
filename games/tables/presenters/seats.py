"""Who is in each seat, as one visitor may know it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.play import names, seating, talk
from games.play.models import Seat
from games.play.table_state import Stage, TableState
from games.players import friends
from games.players.models import Regard
from games.players.templatetags.emblems import bot_emblem, emblem
from games.ratings.skill import Skill
from games.tables.presenters.ratings import ratings_at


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
    rating: Skill | None
    player_id: int | None  # of someone else, whom the reader may follow or block
    profile: str
    presence: str  # a class; "" where it is not shown
    presence_words: str
    may_be_replaced: bool  # the reader can let a bot stand in
    says: str
    spoke_at: str  # tells one phrase from the next


def _presence(now: TableState, seat: Seat) -> tuple[str, str]:
    if seat.is_bot or not now.table.live:
        return "", ""
    if seating.has_given_up(now, seat):
        return "away", _("gave up")
    if not seat.played_by_person:
        return "away", _(
            "bot playing"
        ) if now.stage is Stage.PLAYING and not now.match.policy.strict else _("has left")
    return ("connected", _("connected")) if seat.connected else ("offline", _("offline"))


def _blocked_speakers(now: TableState, reader: Seat | None) -> set[int]:
    if not (reader and any(map(talk.saying, now.seats))):
        return set()
    return set(friends.regarded(reader.player_id, Regard.BLOCK).values_list("pk", flat=True))


def sitters(now: TableState, reader: Seat | None) -> list[Sitter]:
    insider = reader is not None
    hears = reader is None or reader.player is None or reader.player.talk
    may_replace = reader is not None and not reader.away and now.stage is Stage.PLAYING
    ratings, unheard, found = ratings_at(now), _blocked_speakers(now, reader), []
    for seat in now.seats:
        phrase = talk.saying(seat) if hears and seat.player_id not in unheard else ""
        presence, presence_words = _presence(now, seat)
        who = names.identity_at(seat, now.match, insider=insider)
        other = None if seat is reader else seat.player
        found.append(
            Sitter(
                number=seat.number,
                name=who.name,
                emblem=bot_emblem(seat.number) if seat.is_bot else emblem(who.id),
                own=seat is reader,
                is_bot=seat.is_bot,
                host=seat.number == now.table.host,
                ready=seat.ready,
                score=now.match.totals[seat.number] if now.match.totals else 0,
                rating=ratings.get(who.id),
                player_id=other.pk if other and insider else None,
                profile=who.profile if other else "",
                presence=presence,
                presence_words=presence_words,
                may_be_replaced=may_replace and seating.may_be_replaced(now, seat),
                says=str(talk.PHRASES[phrase]) if phrase else "",
                spoke_at=seat.spoke_at.isoformat() if phrase and seat.spoke_at else "",
            )
        )
    return found
