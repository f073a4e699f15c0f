"""What to call whoever holds a seat."""

from django.utils import translation

from games.bots.roster import seat_name
from games.play.models import Match, Participant, Seat
from games.play.visibility import Reader
from games.players.identity import Identity, anonymous, identity_of


def identity_at(seat: Seat | Participant, match: Match, *, insider: bool) -> Identity:
    if seat.is_bot:
        return Identity(seat_name(match.bot, seat.number, match.size, translation))
    return identity_of(seat.player, insider=insider, club_name=seat.club_name)


def names_at(match: Match, *, insider: bool) -> list[str]:
    """Those who sit at the match's table now."""
    return [identity_at(seat, match, insider=insider).name for seat in match.table.seats.all()]


def names_in(match: Match, reader: Reader) -> list[str]:
    """Those who played the match. Someone who has left its private club is told only their own."""
    participants = match.participants.all()
    own = next((each for each in participants if each.is_player(reader.player_id)), None)

    def identity(each: Participant) -> Identity:
        if not each.player or each is own or reader.moderates:
            return identity_at(each, match, insider=True)
        if not reader.may_see(match.table):
            return anonymous(each.player)
        insider = reader.insider or bool(own)
        return identity_of(
            each.player, insider=insider, until=match.ended_at, club_name=each.club_name
        )

    return [identity(each).name for each in participants]
