"""What a reader may call a player. Every page, file and API answer asks `identity_of`."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from games.players.models import Player
from games.players.names import labelled


@dataclass(frozen=True)
class Identity:
    name: str
    id: int | None = None  # It picks the emblem, which would give a hidden player away.
    profile: str = ""

    def __str__(self) -> str:
        return self.name


def anonymous(player: Player) -> Identity:
    return Identity(labelled(_("A private player"), is_bot=player.is_bot))


def identity_of(
    player: Player | None,
    *,
    insider: bool = False,
    until: datetime | None = None,
    club_name: str = "",
) -> Identity:
    """A private player is named only to an insider: someone at their table or in their club.

    If that company ended at `until`, the reader does not learn a name that was taken later.
    Only an insider learns the name that a player goes by in a club.
    """
    if not player:
        return Identity(_("A former player"))
    if insider and club_name:
        profile = "" if player.private else player.get_absolute_url()
        return Identity(labelled(club_name, is_bot=player.is_bot), player.pk, profile)
    if not player.private:
        return Identity(player.shown_name, player.pk, player.get_absolute_url())
    renamed_since = until and player.renamed_at and player.renamed_at > until
    if insider and not renamed_since:
        return Identity(player.shown_name, player.pk)
    return anonymous(player)
