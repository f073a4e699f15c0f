from django import template
from django.template import Context
from django.utils.html import format_html

from games.tables.forms import whole_number

register = template.Library()

FIRST_MS, SLOWEST_MS, GROWTH = 400, 8000, 1.4
MOST_TRIES = 20


@register.simple_tag(takes_context=True)
def ask_again(context: Context, url: str) -> str:
    """The attributes of an element that replaces itself from `url`, less often each time."""
    tries = min(whole_number(context["request"].GET.get("tries")) or 0, MOST_TRIES)
    pause = min(round(FIRST_MS * GROWTH**tries), SLOWEST_MS)
    return format_html(
        'hx-get="{}?tries={}" hx-trigger="every {}ms" data-unasked', url, tries + 1, pause
    )
