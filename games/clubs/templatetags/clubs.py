from django import template

from games.clubs.models import IN_THE_CLUB, Club
from games.players.models import Player

register = template.Library()
ON_HOME_PAGE = 3


@register.simple_tag
def clubs_of(player: Player | None) -> list[Club]:
    """Those that meet soonest, and then the latest joined."""
    if not player:
        return []
    own = Club.objects.filter(memberships__player=player.pk, memberships__role__in=IN_THE_CLUB)
    return list(own.select_related("title").order_by("next_meeting", "-pk")[:ON_HOME_PAGE])


@register.filter
def name_of(names: dict[int, str], player: Player) -> str:
    return names.get(player.pk, "") if names else ""
