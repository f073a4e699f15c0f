"""A card's HTML. A table shows dozens, so each is built once and remembered."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.rules import cards as deck
from games.rules.wording import card_name
from games.tables.presenters.words import rank_letter

register = template.Library()


def _design(card: deck.Card) -> tuple[list[str], str]:
    """Its classes and the rank in its corner. A joker that is laid shows what it stands for."""
    if card == deck.JOKER:
        return ["joker"], ""
    rank, suit = deck.meaning(card)[0], deck.meaning(card)[1]
    ornament = ["joker", "named"] if deck.face(card) == deck.JOKER else ["court"] * (rank in "JQK")
    return [suit.lower(), *ornament, *["ten"] * (rank == "T")], rank_letter(rank)


def card_html(*design: Any, **more: Any) -> SafeString:
    return _html_in(translation.get_language(), *design, **more)


@lru_cache(maxsize=8192)
def _html_in(
    language: str,
    card: deck.Card,
    name: str,
    marks: str = "",
    *,
    flag: str = "",
    control: str = "",
    group: int = 0,
    caption: str = "",
    picture: bool = False,
) -> SafeString:
    """With a `control` id it is a checkbox. A picture is nobody's card, and has no data-card."""
    checkbox = '<input type="checkbox" name="card" value="{}" id="{}" aria-label="{}">'
    classes, rank = _design(card)
    return format_html(
        '<{tag} class="card {marks}" {identity}="{card}"{role}{group}{flags}>{checkbox}'
        '<b aria-hidden="true">{rank}</b>{flag}{caption}</{tag}>',
        tag="label" if control else "span",
        marks=" ".join([*classes, *marks.split()]),
        identity="data-picture" if picture else "data-card",
        card=deck.face(card),
        role="" if control else format_html(' role="img" aria-label="{}"', name),
        flags=format_html(' data-marks="{}"', marks) if control and marks else "",
        group=format_html(' data-group="{}"', group) if group else "",
        checkbox=format_html(checkbox, card, control, name) if control else "",
        rank=rank,
        flag=format_html('<small aria-hidden="true">{}</small>', flag) if flag else "",
        caption=format_html('<em aria-hidden="true">{}</em>', caption) if caption else "",
    )


def _face(card: deck.Card, mark: str, *, picture: bool = False) -> SafeString:
    name = card_name(card, translation)
    if mark == "laid-off":
        name = translation.gettext("%(card)s, laid off") % {"card": name}
    elif mark == "played":
        name = translation.gettext("%(card)s, your choice") % {"card": name}
    elif mark == "better":
        name = translation.gettext("%(card)s, the better choice") % {"card": name}
    elif mark == "wild":
        name = translation.gettext("%(card)s, wild") % {"card": name}
    return card_html(card, name, mark, picture=picture)


@register.filter
def face(card: deck.Card, wild: Collection[deck.Card] = ()) -> SafeString:
    return _face(card, "wild" if card in wild else "")


@register.filter
def faces(cards: Iterable[deck.Card], wild: Collection[deck.Card] = ()) -> SafeString:
    return mark_safe("".join(face(card, wild) for card in cards))


@register.filter
def marked(cards: Iterable[tuple[deck.Card, str]], wild: Collection[deck.Card] = ()) -> SafeString:
    """Pictures of cards, each with its own mark."""
    marks = ((card, mark or "wild" * (card in wild)) for card, mark in cards)
    return mark_safe("".join(_face(card, mark, picture=True) for card, mark in marks))


@register.filter
def laid_off(cards: Iterable[deck.Card]) -> SafeString:
    return mark_safe("".join(_face(card, "laid-off") for card in cards))


@register.simple_tag
def picture(text: str, mark: str = "") -> SafeString:
    cards = map(deck.parse_laid_card, text.split())
    return mark_safe("".join(_face(card, mark, picture=True) for card in cards))


@register.filter
def backs(count: int) -> SafeString:
    return mark_safe('<i class="back"></i>' * count)
