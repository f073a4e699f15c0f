"""Cards as HTML. A table shows dozens, so each is built once and remembered."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.rules import cards as deck

register = template.Library()


def rank_shown(card: deck.Card) -> str:
    return card[0].replace("T", "10")


@lru_cache(maxsize=512)
def _face(card: deck.Card, kind: str, played: bool) -> SafeString:
    # Only real cards carry data-card: a picture in the rules is nobody's.
    return format_html(
        '<span class="card {} {}" {} role="img" aria-label="{}"><b>{}</b></span>',
        card[1].lower(),
        kind,
        format_html('data-card="{}"', card) if played else "",
        deck.card_name(card) + (", laid off" if kind == "laid-off" else ""),
        rank_shown(card),
    )


@register.filter
def face(card: deck.Card, kind: str = "") -> SafeString:
    return _face(card, kind, True)


@register.filter
def faces(cards: Iterable[deck.Card], kind: str = "") -> SafeString:
    return mark_safe("".join(_face(card, kind, True) for card in cards))


@register.simple_tag
def picture(text: str, kind: str = "") -> SafeString:
    return mark_safe("".join(_face(card, kind, False) for card in deck.cards(text)))


@register.filter
def backs(count: int) -> SafeString:
    return mark_safe('<i class="back"></i>' * count)


register.filter("card_name", deck.card_name)
