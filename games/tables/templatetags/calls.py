from django import template
from django.http import HttpRequest

from games.players.models import Player
from games.ratings.models import Seek
from games.tables.presenters.calls import Call, call_for

register = template.Library()


@register.simple_tag
def call_to(player: Player, request: HttpRequest) -> Call:
    seek = Seek.objects.filter(player=player.pk).select_related("table").first()
    return call_for(player.pk, seek, request.path)
