"""Who is in each seat, as one visitor may know it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.bots.roster import short_seat_name
from games.play import names, seating, talk
from games.play.models import Match, Seat
from games.play.table_state import Stage, TableState
from games.players import friends
from games.players.models import RelationKind
from games.players.templatetags.emblems import bot_emblem, emblem
from games.ratings.skill import Skill
from games.tables.presenters.ratings import ratings_at


@dataclass(frozen=True, kw_only=True)
class SeatDisplay:
    number: int
    name: str
    short_name: str
    emblem: SafeString
    own: bool
    is_bot: bool
    host: bool
    ready: bool
    score: int
    score_label: str
    is_partner: bool  # the reader's
    rating: Skill | None
    player_id: int | None  # of someone else, whom the reader may follow or block
    profile: str
    presence: str  # a class; "" where it is not shown
    presence_words: str
    may_be_replaced: bool  # the reader can let a bot stand in
    says: str
    spoke_at: str  # tells one phrase from the next


def _presence(table_state: TableState, seat: Seat) -> tuple[str, str]:
    if seat.is_bot or not table_state.table.live:
        return "", ""
    if seating.has_given_up(table_state, seat):
        return "away", _("gave up")
    if not seat.played_by_person:
        has_stand_in = not (table_state.match.policy.strict or seat.is_awaited)
        is_played = has_stand_in and table_state.stage is Stage.PLAYING
        return "away", _("bot playing") if is_played else _("has left")
    return ("connected", _("connected")) if seat.connected else ("offline", _("offline"))


def _blocked_speakers(table_state: TableState, reader: Seat | None) -> set[int]:
    if not (reader and any(map(talk.saying, table_state.seats))):
        return set()
    return set(friends.related(reader.player_id, RelationKind.BLOCK).values_list("pk", flat=True))


@dataclass(frozen=True)
class SideDisplay:
    """The seats that share a score."""

    seats: Sequence[SeatDisplay]
    name: str
    short_name: str


def side_displays(match: Match, seated: Sequence[SeatDisplay]) -> list[SideDisplay]:
    found, is_playing = [], any(each.own for each in seated)
    for side in match.rules.sides(match.size):
        seats = sorted((seated[number] for number in side), key=lambda each: not each.own)
        name = get_text_list([_("You") if each.own else each.name for each in seats], _("and"))
        short = get_text_list(
            [_("You") if each.own else each.short_name for each in seats], _("and")
        )
        label = seats[0].score_label if len(seats) > 1 and is_playing else short
        found.append(SideDisplay(seats, str(name), str(label)))
    return found


def _score_label(match: Match, number: int, own_side: Sequence[int]) -> str:
    if len(own_side) > 1:
        return _("Us") if number in own_side else _("Them")
    return _("Paid") if match.rules.lowest_wins else _("Score")


def seat_displays(table_state: TableState, reader: Seat | None) -> list[SeatDisplay]:
    insider, match = reader is not None, table_state.match
    hears = reader is None or reader.player is None or reader.player.talk
    may_replace = reader is not None and not reader.away and table_state.stage is Stage.PLAYING
    ratings, unheard, found = ratings_at(table_state), _blocked_speakers(table_state, reader), []
    own_side = match.rules.side_of(reader.number, match.size) if reader else ()
    for seat in table_state.seats:
        phrase = talk.saying(seat) if hears and seat.player_id not in unheard else ""
        presence, presence_words = _presence(table_state, seat)
        who = names.identity_at(seat, table_state.match, insider=insider)
        other = None if seat is reader else seat.player
        found.append(
            SeatDisplay(
                number=seat.number,
                name=who.name,
                short_name=short_seat_name(match.bot, seat.number, match.size, translation)
                if seat.is_bot
                else who.name,
                emblem=bot_emblem(seat.number) if seat.is_bot else emblem(who.id),
                own=seat is reader,
                is_bot=seat.is_bot,
                host=seat.number == table_state.table.host,
                ready=seat.ready,
                score=table_state.match.totals[seat.number] if table_state.match.totals else 0,
                score_label=_score_label(match, seat.number, own_side),
                is_partner=seat is not reader and seat.number in own_side,
                rating=ratings.get(who.id),
                player_id=other.pk if other and insider else None,
                profile=who.profile if other else "",
                presence=presence,
                presence_words=presence_words,
                may_be_replaced=may_replace and seating.may_be_replaced(table_state, seat),
                says=str(talk.PHRASES[phrase]) if phrase else "",
                spoke_at=seat.spoke_at.isoformat() if phrase and seat.spoke_at else "",
            )
        )
    return found
