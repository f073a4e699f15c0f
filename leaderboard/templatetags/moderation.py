from django import template

from leaderboard.models import Case

register = template.Library()


@register.simple_tag
def reports_waiting() -> int:
    return Case.objects.filter(waiting=True).count()
