"""What to call the players of a tournament or a club."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.play.names import private_name
from games.players.models import Player
from games.tournaments.models import IN_THE_CLUB, Tournament


@dataclass(frozen=True)
class Named:
    name: str
    id: int | None = None  # for the emblem
    profile: str = ""

    def __str__(self) -> str:
        return self.name


def named(player: Player | None, *, insider: bool) -> Named:
    """As at a table: a private player is named only to those who play there too."""
    if not player:
        return Named(_("A former player"))
    if not player.private:
        return Named(player.shown_name, player.pk, player.get_absolute_url())
    return Named(player.shown_name, player.pk) if insider else Named(private_name(player))


def is_insider(tournament: Tournament, reader: Player | None) -> bool:
    """Anyone may join the weekly, so it has none."""
    if not reader or tournament.week:
        return False
    if tournament.club:
        return tournament.club.role_of(reader) in IN_THE_CLUB
    return tournament.organiser_id == reader.pk or tournament.entries.filter(player=reader).exists()
