from typing import Any

from django import template

from games.clubs.models import Club
from games.tournaments.views.tournaments import with_terms

register = template.Library()


@register.simple_tag
def tournaments_of(club: Club) -> Any:
    return with_terms(club.tournaments.all())
