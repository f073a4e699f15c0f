from django import template

from games.players.models import Player
from leaderboard.models import Case, Notice

register = template.Library()


@register.simple_tag
def unread_notices(player: Player | None) -> list[Notice]:
    unread = player.notices.filter(seen=False) if player else Notice.objects.none()
    return list(unread.select_related("ruling").order_by("pk")[:5])


@register.simple_tag
def reports_waiting() -> int:
    return Case.objects.filter(waiting=True).count()
