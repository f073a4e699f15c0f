from django import template

from games.players.models import Player
from leaderboard.models import Case
from leaderboard.moderation import notices

register = template.Library()


@register.simple_tag
def unread_notices(player: Player | None) -> list[notices.Told]:
    return notices.unread(player.pk if player else None)


@register.simple_tag
def reports_waiting() -> int:
    return Case.objects.filter(waiting=True).count()
