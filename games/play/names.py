"""What to call whoever holds a seat."""

from django.utils import translation
from django.utils.translation import gettext

from games.bots.roster import seat_name
from games.play.models import Match, Participant, Seat
from games.players.models import Player
from games.players.names import labelled


def is_hidden(sitter: Seat | Participant, *, insider: bool) -> bool:
    """A private player is named only to insiders: those at the table, and moderators."""
    return sitter.player is not None and sitter.player.private and not insider


def private_name(player: Player) -> str:
    return labelled(gettext("A private player"), is_bot=player.is_bot)


def name_of(sitter: Seat | Participant, match: Match, *, insider: bool) -> str:
    if sitter.is_bot:
        return seat_name(match.bot, sitter.number, match.size, translation)
    if not sitter.player:
        return gettext("A former player")
    if is_hidden(sitter, insider=insider):
        return private_name(sitter.player)
    return sitter.player.shown_name


def names_in(match: Match, *, insider: bool) -> list[str]:
    return [name_of(each, match, insider=insider) for each in match.participants.all()]
