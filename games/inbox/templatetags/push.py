from django import template
from django.http import HttpRequest

from games.inbox import push
from games.inbox.player_data import BROWSER

register = template.Library()


@register.inclusion_tag("inbox/push_button.html", takes_context=True)
def push_button(context: template.Context, style: str = "") -> dict[str, object]:
    request: HttpRequest = context["request"]
    return {
        "key": push.public_key(),
        "is_known": BROWSER in request.session,
        "style": style,
        "csrf_token": context["csrf_token"],
    }
