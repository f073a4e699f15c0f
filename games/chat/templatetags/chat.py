from django import template

from games.chat import lines, rooms
from games.players.models import Player

register = template.Library()
register.simple_tag(lines.latest, name="latest_in")


@register.simple_tag
def room_at(slug: str, player: Player | None) -> rooms.Room | None:
    return rooms.at_table(slug, player.pk if player else None)
