"""A card's HTML. A table shows dozens, so each is built once and remembered."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.rules import cards as deck
from games.rules.wording import card_name

register = template.Library()


@lru_cache(maxsize=4096)
def card_html(
    card: deck.Card,
    name: str,
    marks: str = "",
    *,
    flag: str = "",
    control: str = "",
    picture: bool = False,
) -> SafeString:
    """With a `control` id it is a checkbox. A picture is nobody's card, and has no data-card."""
    checkbox = '<input type="checkbox" name="card" value="{}" id="{}" aria-label="{}">'
    return format_html(
        '<{tag} class="card {marks}" {identity}="{card}"{role}>{checkbox}'
        '<b aria-hidden="true">{rank}</b>{flag}</{tag}>',
        tag="label" if control else "span",
        marks=" ".join([card[1].lower(), *["court"] * (card[0] in "JQK"), *marks.split()]),
        identity="data-picture" if picture else "data-card",
        card=card,
        role="" if control else format_html(' role="img" aria-label="{}"', name),
        checkbox=format_html(checkbox, card, control, name) if control else "",
        rank=card[0].replace("T", "10"),
        flag=format_html('<small aria-hidden="true">{}</small>', flag) if flag else "",
    )


def _face(card: deck.Card, marks: str, *, picture: bool = False) -> SafeString:
    name = card_name(card, translation)
    if marks == "laid-off":
        name = translation.gettext("%(card)s, laid off") % {"card": name}
    return card_html(card, name, marks, picture=picture)


@register.filter
def face(card: deck.Card) -> SafeString:
    return _face(card, "")


@register.filter
def faces(cards: Iterable[deck.Card], marks: str = "") -> SafeString:
    return mark_safe("".join(_face(card, marks) for card in cards))


@register.simple_tag
def picture(text: str, marks: str = "") -> SafeString:
    return mark_safe("".join(_face(card, marks, picture=True) for card in deck.cards(text)))


@register.filter
def backs(count: int) -> SafeString:
    return mark_safe('<i class="back"></i>' * count)
